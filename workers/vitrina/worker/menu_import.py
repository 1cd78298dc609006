"""Carries a menu reply from a file into staging, and has SQL apply it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import IO

import asyncpg
import structlog
from asyncpg import Pool

from vitrina.database.jsonb import to_jsonb
from vitrina.iiko import menu_reply

log = structlog.get_logger()

# These come of one restaurant's rows, so the others that share the reply go on.
DATA_ERRORS = (
    asyncpg.DataError,
    asyncpg.IntegrityConstraintViolationError,
    asyncpg.CardinalityViolationError,
    asyncpg.ProgramLimitExceededError,
)

# One reply is parsed at a time, which bounds memory. More threads would not be faster.
PARSER = ThreadPoolExecutor(1, "parser")


async def apply(pool: Pool, sync_run_id: int, import_run_ids: list[int], file: IO[bytes]) -> None:
    digest = await asyncio.to_thread(menu_reply.content_hash, file)
    offer = "select iiko_import.offer_reply($1, $2, $3)"
    size = file.tell()
    wanted = [run for run in import_run_ids if await pool.fetchval(offer, run, digest, size)]

    if wanted:
        loop = asyncio.get_running_loop()
        rows = await loop.run_in_executor(PARSER, menu_reply.staged_rows, file)
        async with pool.acquire() as connection:
            await connection.copy_records_to_table(
                "staged_row",
                schema_name="iiko_import",
                records=[(sync_run_id, *row) for row in rows],
            )
            for run in wanted:
                try:
                    await connection.execute("select iiko_import.apply_menu($1)", run)
                except DATA_ERRORS as error:
                    log.exception("unexpected error", import_run_id=run)
                    failure = "select iiko_import.fail_import($1, 'INTERNAL_ERROR', $2)"
                    await connection.execute(
                        failure, run, to_jsonb(f"{type(error).__name__}: {error}")
                    )
    await pool.execute("select iiko_import.finish_job($1)", sync_run_id)


async def fail_job(pool: Pool, sync_run_id: int, code: str, cause: object) -> None:
    """The cause is a sentence, or text that has no translation."""
    query = "select iiko_import.finish_job($1, $2, $3)"
    await pool.execute(query, sync_run_id, code, to_jsonb(cause))
