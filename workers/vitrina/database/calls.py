"""Calls of the database's functions, one at a time or in batches.

A batch takes one round trip and one wait for the disk, so a busy worker does not fall behind.
"""

import asyncio
import json
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from asyncpg import Pool

Arguments = list[str | None]


def gathering_seconds(last_count: int) -> float:
    """How long to let work gather for the next batch: the busier, the longer."""
    return min(0.03 * max(last_count, 1), 0.15)


@dataclass
class Calls:
    pool: Pool

    async def make(self, call: str, *arguments: object) -> Any:
        """`call` is SQL such as `f($1::bigint)`, with up to five arguments, all sent as text."""
        texts = [None if value is None else str(value) for value in arguments]
        return json.loads(await self.run(call, texts))

    async def run(self, call: str, arguments: Arguments) -> str:
        [result] = await self.send(call, [arguments], is_alone=True)
        return str(result)

    async def send(self, call: str, rows: list[Arguments], is_alone: bool) -> list[str | None]:
        query = "call platform.run_batch($1, $2, $3)"
        return list(await self.pool.fetchval(query, call, rows, is_alone))


@dataclass
class Waiting:
    arguments: Arguments
    result: asyncio.Future[str | None] = field(default_factory=asyncio.Future)


@dataclass
class BatchedCalls(Calls):
    """For calls that take milliseconds, since each holds up the rest of its batch."""

    tasks: asyncio.TaskGroup
    waiting: dict[str, list[Waiting]] = field(default_factory=dict)

    async def run(self, call: str, arguments: Arguments) -> str:
        if call not in self.waiting:
            self.waiting[call] = []
            self.tasks.create_task(self.send_batches(call))
        self.waiting[call].append(own := Waiting(arguments))
        return await own.result or await super().run(call, arguments)

    async def send_batches(self, call: str) -> None:
        while batch := [each for each in self.waiting[call] if not each.result.cancelled()]:
            self.waiting[call] = []
            await asyncio.gather(
                self.answer(call, batch), asyncio.sleep(gathering_seconds(len(batch)))
            )
        del self.waiting[call]

    async def answer(self, call: str, batch: list[Waiting]) -> None:
        try:
            results = await self.send(call, [each.arguments for each in batch], is_alone=False)
            for each, result in zip_longest(batch, results):
                if not each.result.cancelled():
                    each.result.set_result(result)
        except Exception as error:
            # Any of them may have committed, as with a lone call whose connection is lost.
            for each in batch:
                if not each.result.done():
                    each.result.set_exception(error)
