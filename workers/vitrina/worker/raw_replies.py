"""Keeps the latest replies of each job on disk, for support. Token replies never come here."""

import gzip
import shutil
from pathlib import Path
from typing import IO

import structlog

log = structlog.get_logger()


def keep(folder: Path, count: int, job: str, run_id: int, reply: IO[bytes]) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with gzip.open(folder / f"{job}-{run_id:012}.json.gz", "wb", compresslevel=1) as copy:
            shutil.copyfileobj(reply, copy)
        for old in sorted(folder.glob(f"{job}-*.json.gz"))[:-count]:
            old.unlink(missing_ok=True)
    except OSError as error:
        # A full disk is no reason to lose the import.
        log.warning("reply not kept", error=str(error))
    reply.seek(0)
