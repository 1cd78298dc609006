"""Runs consumers, and watches all their queues with one query, so that none has to poll."""

import asyncio
from collections.abc import Sequence

import asyncpg
import structlog

from vitrina.worker.consumer import DATABASE_ERRORS, Consumer

log = structlog.get_logger()

# NOTIFY would not do: most messages are sent with a delay, and fall due with no statement run.
DUE = "select '{0}' where exists (select from pgmq.q_{0} where vt <= now())"


async def run(pool: asyncpg.Pool, consumers: Sequence[Consumer]) -> None:
    # With its tables named, the statement is planned once and not ten times a second.
    each = " union all ".join(map(DUE.format, {consumer.queue for consumer in consumers}))
    async with asyncio.TaskGroup() as tasks:
        for consumer in consumers:
            tasks.create_task(consumer.run(pool))
        while True:
            await asyncio.sleep(0.1)
            try:
                due = await pool.fetchval(f"select array({each})")
            except DATABASE_ERRORS as error:
                log.warning("database unavailable", error=str(error))
                await asyncio.sleep(1)
                continue
            for consumer in consumers:
                if consumer.queue in due:
                    consumer.wake.set()
