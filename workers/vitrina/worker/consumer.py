"""Reads one queue, and keeps each message invisible for as long as it is being worked on."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import asyncpg
import structlog
from pgmq.async_queue import PGMQueue
from pgmq.messages import Message

from vitrina.slots import Slot, current_slot

log = structlog.get_logger()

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

    async def run(self) -> None:
        queues = PGMQueue(pool=self.pool, init_extension=False)
        free = asyncio.Semaphore(self.slots)
        async with asyncio.TaskGroup() as tasks:
            while True:
                slot = Slot(free)
                await slot.take()
                self.wake.clear()
                if message := await self.read(queues):
                    tasks.create_task(self.process(message, slot))
                else:
                    slot.release()
                    await self.wake.wait()

    async def read(self, queues: PGMQueue) -> Message | None:
        try:
            # Left to itself pgmq opens a transaction, which a stop or a stall would leave open.
            async with self.pool.acquire() as connection:
                for fields in (*self.first, self.only):
                    message = await queues.read(
                        self.queue, self.lease, conditional=fields, conn=connection
                    )
                    if isinstance(message, Message):
                        return message
            return None
        except DATABASE_ERRORS as error:
            log.warning("database unavailable", queue=self.queue, error=str(error))
            await asyncio.sleep(1)
            return None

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
