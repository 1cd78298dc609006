"""What is wrong on this host. It asks no database, since that may be what is wrong."""

from collections.abc import Iterator
from pathlib import Path

import httpx2

from vitrina import disks
from vitrina.settings import Settings
from vitrina.stack import ports, supervision
from vitrina.stack.home import State

# PostgreSQL stops when it cannot add a file of this size to its log.
WAL_SEGMENT_BYTES = 16 * 2**20
PATIENCE_SECONDS = 10


def problems(settings: Settings) -> Iterator[tuple[str, str]]:
    """Each as a subject and a message."""
    for disk in disks.measure(settings):
        if disk["free_bytes"] < WAL_SEGMENT_BYTES:
            yield (
                "disk",
                f"The disk that holds {disk['holds']} is full. "
                "Free some space, and Vitrina carries on by itself.",
            )
    yield from _of_programs(settings.home.expanduser())


def _of_programs(home: Path) -> Iterator[tuple[str, str]]:
    try:
        programs = supervision.call(home, "getAllProcessInfo")
    except OSError:
        # No stack runs in this home.
        return
    for program in programs:
        # The database knows of workers on every host.
        if not program["pid"] and program["name"] != "worker":
            yield program["name"], f"It is not running. See {home}/logs/{program['name']}.log."
    if any(program["name"] == "nginx" and program["pid"] for program in programs):
        port = State.model_validate_json((home / "stack.json").read_text()).ports.get("public")
        if port and (fault := health_fault(f"http://{ports.HOST}:{port}/healthz")):
            yield "site", f"{fault} See {home}/logs."


def health_fault(url: str) -> str | None:
    try:
        reply = httpx2.get(url, timeout=PATIENCE_SECONDS, trust_env=False, verify=False)
    except httpx2.TransportError:
        return f"{url} does not answer."
    return None if reply.is_success else f"{url} answers {reply.status_code}."
