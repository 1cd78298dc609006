"""Takes the nightly backup when the database says that it is due."""

import asyncio
import sys
from contextlib import suppress
from subprocess import DEVNULL, PIPE

import structlog
from asyncpg import Pool

from vitrina.settings import Settings
from vitrina.worker.consumer import DATABASE_ERRORS

log = structlog.get_logger()

# In a process of its own, at a low priority, so that no stop or order waits while it computes.
COMMAND = ("nice", sys.executable, "-Pm", "vitrina", "backup")


async def watch(settings: Settings, pool: Pool) -> None:
    """Not a queue's consumer: only the workers that have a place may take the job."""
    while settings.backup_to:
        with suppress(*DATABASE_ERRORS):
            if not settings.backup_place:
                await pool.execute("select platform.turn_backups_off()")
                return
            is_due = await pool.fetchval("select platform.claim_backup($1)", settings.backup_place)
            if is_due and (cause := await take()):
                log.error("backup failed", cause=cause)
                await pool.execute("select platform.fail_backup($1)", cause)
        await asyncio.sleep(5)


async def take() -> str | None:
    """Returns why it failed, if it did."""
    process = await asyncio.create_subprocess_exec(*COMMAND, stdout=DEVNULL, stderr=PIPE)
    try:
        _, errors = await process.communicate()
    finally:
        if process.returncode is None:
            process.terminate()
    if not process.returncode:
        log.info("backup stored")
        return None
    words = " ".join(errors.decode(errors="replace").split())
    return words[-1000:] or f"The backup's process ended with status {process.returncode}."
