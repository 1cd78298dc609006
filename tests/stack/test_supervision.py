"""The supervisor and the worker, with logs that cannot be written."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.servers import eventually
from vitrina.stack.home import locked
from vitrina.stack.supervision import Program, supervising


@contextmanager
def full_standard_error():
    saved = os.dup(2)
    with Path("/dev/full").open("wb") as full:
        os.dup2(full.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def test_a_program_is_not_held_up_by_a_log_on_a_full_disk(tmp_path):
    talk = "head --bytes=1000000 /dev/zero && touch said && exec sleep 600"
    with locked(tmp_path) as lock, full_standard_error():
        for name in ("talker", "supervisor"):
            (tmp_path / f"logs/{name}.log").symlink_to("/dev/full")
        talker = Program("talker", ["/bin/sh", "-c", talk], stop_as_group=True)
        with supervising(tmp_path, [talker], os.environ, lock) as supervisor:
            supervisor.start("talker")
            eventually((tmp_path / "said").exists, 30)


def test_a_worker_goes_on_when_its_log_is_on_a_full_disk():
    start = "from vitrina.worker import consumer, logs; logs.configure()"
    work = f"{start}; consumer.log.info('job finished'); print(1)"
    with full_standard_error():
        assert subprocess.run([sys.executable, "-c", work], stdout=subprocess.PIPE).stdout == b"1\n"
