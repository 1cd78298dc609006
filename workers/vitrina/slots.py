"""A consumer's slots, which a job lends to the next while an outside service keeps it waiting."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass
class Slot:
    slots: asyncio.Semaphore
    is_held: bool = False

    async def take(self) -> None:
        if not self.is_held:
            self.is_held = await self.slots.acquire()

    def release(self) -> None:
        if self.is_held:
            self.is_held = False
            self.slots.release()


current_slot: ContextVar[Slot] = ContextVar("slot")


async def take_slots(free: asyncio.Semaphore, most: int) -> list[Slot]:
    """Waits for one, and takes with it others that are free."""
    held: list[Slot] = []
    while not held or (len(held) < most and not free.locked()):
        held.append(Slot(free))
        await held[-1].take()
    return held


@asynccontextmanager
async def lent_after(seconds: float) -> AsyncIterator[None]:
    """So calls that hang delay no others, and the work on their replies is still bounded."""
    slot = current_slot.get(None) or Slot(asyncio.Semaphore())
    timer = asyncio.get_running_loop().call_later(seconds, slot.release)
    try:
        yield
    finally:
        timer.cancel()
    await slot.take()
