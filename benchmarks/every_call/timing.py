"""Makes a case's calls in both chains in turn, so that a busy moment slows both alike."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any
from uuid import uuid4

from benchmarks.every_call.catalogue import Case, Sample
from benchmarks.every_call.drawing import Caller
from benchmarks.rig import Rig, check

MOST_CALLS, FEWEST_CALLS, SECONDS_FOR_A_CASE = 20, 3, 1.0
SESSION_SECONDS = 600
BACKENDS = """
    select array_agg(pid) from pg_stat_activity
    where usename = 'vitrina_authenticator' or pid = pg_backend_pid()
"""
JOBS = "select topic || ' ' || handler from platform.subscription where topic in ('tick', 'prune')"


@dataclass
class Times:
    """Milliseconds for each call: by the clock, and of the database's CPU time."""

    wall: list[float] = field(default_factory=list)
    cpu: list[float] = field(default_factory=list)


@dataclass
class Chain:
    rig: Rig
    random: Random
    callers: dict[str, tuple[float, Caller]] = field(default_factory=dict)

    def caller(self, kind: str) -> Caller:
        """A slow run outlasts an access token."""
        since, known = self.callers.get(kind, (0, None))
        if not known or time.monotonic() > since + SESSION_SECONDS:
            known = Caller(self.rig, kind, self.random)
            self.callers[kind] = time.monotonic(), known
        return known

    def time_once(self, case: Case, times: Times) -> None:
        run = PREPARERS.get(case.kind, _request)(self.caller(case.kind), case)
        backends = self.rig.value(BACKENDS)
        used, started = _cpu_ns(backends), time.perf_counter()
        run()
        times.wall.append(1000 * (time.perf_counter() - started))
        times.cpu.append(max(_cpu_ns(backends) - used, 0) / 1e6)


def scheduled_jobs(rig: Rig) -> list[Case]:
    return [Case("job", Sample(title, 10, False, None)) for (title,) in rig.db.execute(JOBS)]


def measure(case: Case, chains: list[Chain], seconds: float) -> list[Times]:
    """A command runs once. Anything else is first run uncounted, which warms the caches."""
    times = [Times() for _ in chains]
    rounds = {"command": 1, "job": 3}.get(case.kind, MOST_CALLS)
    if rounds > 1:
        for chain in chains:
            chain.time_once(case, Times())
    deadline = time.monotonic() + min(seconds, SECONDS_FOR_A_CASE)
    for done in range(rounds):
        if done >= FEWEST_CALLS and time.monotonic() > deadline:
            break
        for chain, own in zip(chains, times, strict=True):
            chain.time_once(case, own)
    return times


def _request(caller: Caller, case: Case) -> Callable[[], None]:
    """Every change is rolled back, so each call finds the same chain and the worker stays idle."""
    given, rows = case.sample.input, dict[str, Any]()
    parts = caller.fill({"_query": given} if isinstance(given, str) else given, rows)
    parts |= parts.pop(f"_{caller.kind}", {})
    for own in ("_admin", "_franchise", "_needs"):
        parts.pop(own, None)
    query, headers = parts.pop("_query", ""), parts.pop("_headers", {})
    prefer = "tx=rollback, count=none" if "&uncounted" in query else "tx=rollback"
    address = caller.rig.url + case.path + query.replace("&uncounted", "")
    body = parts.pop("_body", parts)
    method = "POST" if body else case.method
    if isinstance(body, bytes):
        content = {"content": body}
        headers["Content-Type"] = "application/octet-stream"
    else:
        content = {"json": body} if method == "POST" else {}
    if case.kind in ("admin", "franchise"):
        headers["Idempotency-Key"] = str(uuid4())
    http = caller.person.http
    request = http.build_request(method, address, headers=headers | {"Prefer": prefer}, **content)  # type: ignore[arg-type]

    def send() -> None:
        reply = http.send(request)
        if not reply.is_success:
            check(False, f"{reply.status_code} {reply.text[:300]} for {query} {str(body)[:200]}")

    return send


def _command(caller: Caller, case: Case) -> Callable[[], None]:
    rows: dict[str, Any] = {}
    words = caller.fill(case.sample.input, rows)
    settings = dict(word.split("=", 1) for word in words if str(word).startswith("VITRINA_"))
    arguments = [str(word) for word in words if not str(word).startswith("VITRINA_")]
    key = settings.pop("VITRINA_IIKO_KEY", "")
    rig = replace(caller.rig, env=caller.rig.env | settings)
    rig.wait_until_idle()
    # What it changes outdates the rows that were drawn.
    caller.pools = {name: pool for name, pool in caller.pools.items() if name in ("file", "sheet")}
    return lambda: rig.cli(*case.sample.name.split(), *arguments, key=key)


def _job(caller: Caller, case: Case) -> Callable[[], None]:
    def run() -> None:
        with caller.rig.db.transaction(force_rollback=True):
            caller.rig.db.execute(
                "select platform.call_handler(%s, '{}')", case.sample.name.split()[1:]
            )

    return run


PREPARERS = {"command": _command, "job": _job}


def _cpu_ns(pids: list[int]) -> int:
    total = 0
    for pid in pids:
        # A connection may have been closed meanwhile.
        with suppress(FileNotFoundError, ProcessLookupError):
            total += int(Path(f"/proc/{pid}/schedstat").read_text().split()[0])
    return total
