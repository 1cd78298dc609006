"""Reads one queue, and keeps each message invisible for as long as it is being worked on."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import asyncpg
import structlog
from pgmq.messages import Message

from vitrina.database.calls import gathering_seconds
from vitrina.database.sessions import WORK_LOCK
from vitrina.slots import Slot, current_slot, take_slots

log = structlog.get_logger()

# The most messages in one read.
BATCH = 64
# It takes nothing during an upgrade. It does not wait for the disk, as its handler's commit will.
READ = f"""
    select m.msg_id, m.read_ct, m.enqueued_at, m.last_read_at, m.vt,
        coalesce(m.message, 'null'), m.headers
    from set_config('synchronous_commit', 'off', true), pgmq.read(
        $1, $2, case when pg_try_advisory_xact_lock_shared({WORK_LOCK}) then $3 else 0 end, $4
    ) m order by m.msg_id
"""

DATABASE_ERRORS = (
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)


async def repeat(pool: asyncpg.Pool, seconds: float, query: str, *arguments: object) -> None:
    while True:
        with suppress(*DATABASE_ERRORS):
            await pool.execute(query, *arguments)
        await asyncio.sleep(seconds)


@dataclass
class Consumer:
    pool: asyncpg.Pool
    queue: str
    handle: Callable[[str, Message], Awaitable[None]]
    slots: int
    lease: int
    only: dict[str, str] | None = None
    # Messages with these fields are read before the others, in this order.
    first: Sequence[dict[str, str]] = ()
    wake: asyncio.Event = field(default_factory=asyncio.Event)

    async def run(self, reader: asyncpg.Pool) -> None:
        free = asyncio.Semaphore(self.slots)
        async with asyncio.TaskGroup() as tasks:
            while True:
                held = await take_slots(free, BATCH)
                self.wake.clear()
                messages = await self.read(reader, len(held))
                for message in messages:
                    tasks.create_task(self.process(message, held.pop()))
                for slot in held:
                    slot.release()
                if held:
                    await asyncio.sleep(gathering_seconds(len(messages)))
                    await self.wake.wait()

    async def read(self, reader: asyncpg.Pool, count: int) -> list[Message]:
        try:
            for fields in (*self.first, self.only):
                asked = self.queue, self.lease, count, json.dumps(fields or {})
                if rows := await reader.fetch(READ, *asked):
                    return [Message.from_row(tuple(row), json.loads) for row in rows]
            return []
        except DATABASE_ERRORS as error:
            log.warning("database unavailable", queue=self.queue, error=str(error))
            await asyncio.sleep(1)
            return []

    async def process(self, message: Message, slot: Slot) -> None:
        current_slot.set(slot)
        structlog.contextvars.bind_contextvars(queue=self.queue, message_id=message.msg_id)
        renewal = asyncio.create_task(self.renew_lease(message))
        try:
            await self.handle(self.queue, message)
        except Exception as error:
            log.exception("message failed", attempt=message.read_ct)
            renewal.cancel()
            # If even this fails, the lease runs out and the message comes back.
            with suppress(*DATABASE_ERRORS):
                await self.pool.execute(
                    "select platform.fail_message($1, $2, $3)",
                    self.queue,
                    message.msg_id,
                    str(error),
                )
        finally:
            renewal.cancel()
            slot.release()
            # A finished job often queues the next, so look again at once.
            self.wake.set()

    async def renew_lease(self, message: Message) -> None:
        while True:
            await asyncio.sleep(self.lease / 4)
            with suppress(*DATABASE_ERRORS):
                await self.pool.execute(
                    "select pgmq.set_vt($1, $2::bigint, $3::integer)",
                    *(self.queue, message.msg_id, self.lease),
                )
