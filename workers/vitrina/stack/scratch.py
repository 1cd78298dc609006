"""A PostgreSQL server that lasts for one piece of work."""

import secrets
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from vitrina.errors import UserError
from vitrina.stack import ports, postgres

WITHOUT_PG_CRON = {"shared_preload_libraries": ""}


@contextmanager
def server_in(
    folder: Path,
    password: str,
    programs: Path | None = None,
    settings: Mapping[str, str] | None = None,
) -> Iterator[str]:
    """Yields the superuser's address."""
    cluster = postgres.Cluster(folder / "postgres", programs or postgres.find_programs(folder))
    port = ports.choose()
    cluster.prepare(password)
    command = cluster.command(port, {"fsync": "off", **(settings or {})})
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
    try:
        dsn = postgres.url(port, password)
        deadline = time.monotonic() + 120
        while not postgres.accepts(dsn):
            if process.poll() is not None or time.monotonic() > deadline:
                raise UserError(f"PostgreSQL did not start:\n{(folder / 'log').read_text()}")
            time.sleep(0.1)
        yield dsn
    finally:
        process.send_signal(signal.SIGINT)
        process.wait()


@contextmanager
def server(
    programs: Path | None = None, settings: Mapping[str, str] | None = None
) -> Iterator[str]:
    with (
        tempfile.TemporaryDirectory(prefix="vitrina-") as folder,
        server_in(Path(folder), secrets.token_hex(16), programs, settings) as dsn,
    ):
        yield dsn
