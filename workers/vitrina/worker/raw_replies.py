"""Keeps the latest replies of each job on disk, for support. Token replies never come here."""

import gzip
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

import structlog

log = structlog.get_logger()


def keep(
    folder: Path, count: int, job: str, run_id: int, reply: IO[bytes], secrets: Iterable[str]
) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with gzip.open(folder / f"{job}-{run_id:012}.json.gz", "wb", compresslevel=1) as copy:
            copy.writelines(masked(reply, [secret.encode() for secret in secrets if secret]))
        for old in sorted(folder.glob(f"{job}-*.json.gz"))[:-count]:
            old.unlink(missing_ok=True)
    except OSError as error:
        # A full disk is no reason to lose the import.
        log.warning("reply not kept", error=str(error))
    reply.seek(0)


def masked(reply: IO[bytes], secrets: list[bytes]) -> Iterator[bytes]:
    """Each chunk's end is held back, since a secret may begin there."""
    held, longest = b"", max(map(len, secrets), default=1)
    while chunk := reply.read(1 << 20):
        text = held + chunk
        for secret in secrets:
            text = text.replace(secret, b"[secret]")
        yield text[:-longest]
        held = text[-longest:]
    yield held
