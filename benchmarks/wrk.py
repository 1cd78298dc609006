"""Requests sent by wrk: one repeated, or many in turn, at full speed or at a set rate."""

import json
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2

from benchmarks.rig import check
from vitrina.stack.programs import dies_with_parent, find

SCRIPT = Path(__file__).with_suffix(".lua")
CONNECTIONS = 16
# Enough that slow answers do not hold back the requests that fall due meanwhile.
PACED_CONNECTIONS = 500
# What an answer's headers and chunk sizes may add to its body.
FRAMING = 1024


@dataclass
class Run:
    answers: int
    received: int
    failed: int
    seconds: float
    p95_ms: float

    @property
    def rate(self) -> float:
        return self.answers / self.seconds


class Load:
    """`answer` is the body of a first reply, as it was sent. Every later one must be the same."""

    def __init__(self, url: str, encoding: str = "identity", body: object = None) -> None:
        self.url = url
        self.headers = {"Accept-Encoding": encoding}
        self.body = b""
        if body is not None:
            self.headers["Content-Type"] = "application/json"
            self.body = json.dumps(body).encode()
        method = "POST" if self.body else "GET"
        with httpx2.stream(
            method, url, headers=self.headers, content=self.body, trust_env=False, timeout=60
        ) as reply:
            self.answer = b"".join(reply.raise_for_status().iter_raw())

    def warm_up(self, seconds: int) -> None:
        """Compares every answer byte for byte, which takes too much of a core to be timed."""
        self._run(seconds, compares=True)

    def measure(self, seconds: int) -> Run:
        return self._run(seconds, compares=False)

    def _run(self, seconds: int, compares: bool) -> Run:
        files = {"body": self.body} if self.body else {}
        files |= {"answer": self.answer} if compares else {}
        run, size = _run_wrk(self.url, self.headers, seconds, files), len(self.answer)
        # Each connection may have ended in the middle of an answer.
        check(
            run.answers * size <= run.received <= (run.answers + CONNECTIONS) * (size + FRAMING),
            f"{run.answers} answers of {self.url} took {run.received} bytes, not {size} each",
        )
        return run


def measure_varied(
    origin: str, calls: Iterable[tuple[str, object]], seconds: int, rate: int | None = None
) -> Run:
    """Each call is a path, and a body to post or None. They are sent in turn, at any `rate`."""
    lines = (f"{path} {'' if body is None else json.dumps(body)}\n" for path, body in calls)
    headers = {"Accept-Encoding": "gzip", "Content-Type": "application/json"}
    files = {"calls": "".join(lines).encode()} | ({"rate": b"%d" % rate} if rate else {})
    return _run_wrk(origin, headers, seconds, files)


def _run_wrk(url: str, headers: dict[str, str], seconds: int, files: dict[str, bytes]) -> Run:
    command = [*dies_with_parent(), find("wrk", "wrk"), "--threads=1", "--timeout=60s"]
    connections = PACED_CONNECTIONS if "rate" in files else CONNECTIONS
    command += [f"--connections={connections}", f"--duration={seconds}s", f"--script={SCRIPT}"]
    command += [f"--header={name}: {value}" for name, value in headers.items()]
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        # Linux shares the processor among sessions, and a real client takes none of ours.
        done = subprocess.run(
            [*command, url], cwd=folder, capture_output=True, text=True, start_new_session=True
        )
    check(done.returncode == 0 and not done.stderr, f"wrk said {done.stderr}")
    run = Run(**json.loads(done.stdout.splitlines()[-1]))
    check(run.answers > 0, f"{url} did not answer in {seconds} s")
    # At a set rate, failures are among the results.
    is_right = not run.failed or "rate" in files
    check(is_right, f"{run.failed} of {run.answers} answers of {url} were wrong")
    return run
