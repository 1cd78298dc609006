"""What the simulated providers of messages have in common: a record, faults and an inbox."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel, NonNegativeFloat, PositiveInt
from starlette.responses import HTMLResponse, JSONResponse, Response

KEPT = 2000


class Mishap(BaseModel, extra="forbid"):
    """Without `body` the reply is a proxy's page. `accepted` sends the message all the same."""

    times: PositiveInt = 1
    status: int = 502
    body: dict[str, Any] | None = None
    retry_after: PositiveInt | None = None
    delay: NonNegativeFloat = 0
    accepted: bool = False


@dataclass
class Carrier:
    sent: deque[dict[str, Any]] = field(default_factory=lambda: deque(maxlen=KEPT))
    mishaps: deque[Mishap] = field(default_factory=deque)
    throttled: int = 0
    recent: defaultdict[object, deque[float]] = field(default_factory=lambda: defaultdict(deque))

    def record(self, to: object, text: str, **more: object) -> None:
        at = datetime.now(UTC).isoformat()
        self.sent.append({"to": str(to), "text": text, "at": at, **more})

    def is_over(self, key: object, calls: int, seconds: float) -> bool:
        """Counts a call, unless it is one too many."""
        times, now = self.recent[key], time.monotonic()
        while times and times[0] <= now - seconds:
            times.popleft()
        if len(times) >= calls:
            self.throttled += 1
            return True
        times.append(now)
        return False

    async def attempt(self, send: Callable[[], Awaitable[Response]]) -> Response:
        if not self.mishaps:
            return await send()
        mishap = self.mishaps[0]
        mishap.times -= 1
        if not mishap.times:
            self.mishaps.popleft()
        if mishap.accepted:
            await send()
        await asyncio.sleep(mishap.delay)
        headers = {"Retry-After": str(mishap.retry_after)} if mishap.retry_after else {}
        if mishap.body is None:
            return HTMLResponse(f"<h1>Error {mishap.status}</h1>", mishap.status, headers)
        return JSONResponse(mishap.body, mishap.status, headers)


@dataclass
class Chat:
    """A negative id is a group's."""

    id: int
    title: str
    is_blocked: bool = False
    moved_to: int | None = None


@dataclass
class Messenger(Carrier):
    chats: dict[int, Chat] = field(default_factory=dict)
    updates: dict[int, dict[str, Any]] = field(default_factory=dict)
    # From the clock, so that numbers keep rising over a restart.
    next_number: int = field(default_factory=lambda: int(time.time()))
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def push(self, update: dict[str, Any]) -> None:
        self.updates[self.next_number] = update
        self.next_number += 1
        self.woken.set()

    async def poll(self, start: int | None, seconds: float) -> dict[int, dict[str, Any]] | None:
        """Forgets updates before `start`, and waits for one. None if a later poll took over."""
        self.updates = {n: u for n, u in self.updates.items() if start is None or n >= start}
        self.woken.set()
        own = self.woken = asyncio.Event()
        if not self.updates:
            with suppress(TimeoutError):
                await asyncio.wait_for(own.wait(), seconds)
        return self.updates if self.woken is own else None


def width(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
