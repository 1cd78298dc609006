"""Carries a menu reply from a file into staging, and has SQL apply it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import IO

from asyncpg import Pool

from vitrina.iiko import menu_reply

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
                await connection.execute("select iiko_import.apply_menu($1)", run)
    await pool.execute("select iiko_import.finish_job($1)", sync_run_id)


async def fail_job(pool: Pool, sync_run_id: int, code: str, cause: str) -> None:
    printable = cause.replace("\0", " ").strip()
    await pool.execute("select iiko_import.finish_job($1, $2, $3)", sync_run_id, code, printable)
