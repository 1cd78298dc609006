"""Calls of the database's functions, one at a time or in batches.

A batch takes one round trip and one wait for the disk, so a busy worker does not fall behind.
"""

import asyncio
import json
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from asyncpg import Pool


def gathering_seconds(last_count: int) -> float:
    """How long to let work gather for the next batch: the busier, the longer."""
    return min(0.03 * max(last_count, 1), 0.15)


@dataclass
class Calls:
    pool: Pool

    async def make(self, call: str, *arguments: object) -> Any:
        """`call` is SQL such as `f($1::bigint)`, with up to five arguments.

        A batch sends them as text, so cast any other. Alone, each must be of its cast's type.
        """
        result = await self.pool.fetchval(f"select to_json(c) from {call} c", *arguments)
        return json.loads(result or "null")


@dataclass
class Waiting:
    arguments: list[str | None]
    result: asyncio.Future[str | None] = field(default_factory=asyncio.Future)


@dataclass
class BatchedCalls(Calls):
    """For calls that take milliseconds, since each holds up the rest of its batch."""

    tasks: asyncio.TaskGroup
    waiting: dict[str, list[Waiting]] = field(default_factory=dict)

    async def make(self, call: str, *arguments: object) -> Any:
        if call not in self.waiting:
            self.waiting[call] = []
            self.tasks.create_task(self.send_batches(call))
        own = Waiting([None if value is None else str(value) for value in arguments])
        self.waiting[call].append(own)
        result = await own.result
        return json.loads(result) if result else await super().make(call, *arguments)

    async def send_batches(self, call: str) -> None:
        while batch := [each for each in self.waiting[call] if not each.result.cancelled()]:
            self.waiting[call] = []
            await asyncio.gather(
                self.answer(call, batch), asyncio.sleep(gathering_seconds(len(batch)))
            )
        del self.waiting[call]

    async def answer(self, call: str, batch: list[Waiting]) -> None:
        try:
            rows = [each.arguments for each in batch]
            results = await self.pool.fetchval("call platform.run_batch($1, $2)", call, rows)
            for each, result in zip_longest(batch, results):
                if not each.result.cancelled():
                    each.result.set_result(result)
        except Exception as error:
            # Any of them may have committed, as with a lone call whose connection is lost.
            for each in batch:
                if not each.result.done():
                    each.result.set_exception(error)
