"""A shop: its settings, its books, and a clock that a test can move."""

import asyncio
import heapq
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, NonNegativeFloat

from vitrina.demo.simulators.iiko.faults import Fault
from vitrina.demo.simulators.iiko.state import CALLS_KEPT
from vitrina.demo.simulators.yookassa.bodies import Method, Progress
from vitrina.demo.simulators.yookassa.records import METHODS, Json, Payment, Receipt, Refund

Chance = Annotated[float, Field(ge=0, le=1)]


class Settings(BaseModel, extra="forbid"):
    """Times are in seconds."""

    # Without one, the key of any iiko account is a good secret.
    secret: str | None = None
    test: bool = False
    enabled: bool = True
    methods: list[Method] = Field(default_factory=lambda: list(METHODS))
    # The till that issues receipts: YooKassa's own, a partner's, or none.
    till: Literal["avanpost", "atol"] | None = None
    receipt_after: NonNegativeFloat = 0
    receipt_outcome: Progress = "succeeded"
    refund_after: NonNegativeFloat = 0
    refund_outcome: Literal["succeeded", "insufficient_funds", "rejected_by_timeout"] = "succeeded"
    # What becomes of SBP on the page of a payment that asks for a hold is not known for certain.
    sbp_without_hold: Literal["hidden", "captured"] = "hidden"

    notification_url: str | None = None
    lose_notifications: Chance = 0
    repeat_notifications: Chance = 0
    delay_notifications: NonNegativeFloat = 0
    seed: int = 0


class CallFault(Fault):
    status: Literal[202] | Annotated[int, Field(ge=400, le=599)] | None = None


class KeyUse(NamedTuple):
    request: object
    status: int
    body: bytes
    at: datetime


@dataclass(eq=False)
class Shop:
    id: str
    origin: str
    settings: Settings = field(default_factory=Settings)
    payments: dict[str, Payment] = field(default_factory=dict)
    refunds: dict[str, Refund] = field(default_factory=dict)
    receipts: dict[str, Receipt] = field(default_factory=dict)
    keys: dict[str, KeyUse] = field(default_factory=dict)
    notifications: list[Json] = field(default_factory=list)
    faults: dict[str, list[CallFault]] = field(default_factory=dict)
    calls: deque[Json] = field(default_factory=lambda: deque(maxlen=CALLS_KEPT))
    ahead: timedelta = timedelta(0)
    _agenda: list[tuple[datetime, int, Callable[[], object]]] = field(default_factory=list)
    _turns: "count[int]" = field(default_factory=count)

    def now(self) -> datetime:
        """In whole milliseconds, as it is shown, so that a list's bounds can be exact."""
        time = datetime.now(UTC) + self.ahead
        return time.replace(microsecond=time.microsecond // 1000 * 1000)

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        if not seconds:
            action()
            return
        due = self.now() + timedelta(seconds=seconds)
        heapq.heappush(self._agenda, (due, next(self._turns), action))
        asyncio.get_running_loop().call_later(seconds + 0.01, self.catch_up)

    def catch_up(self) -> None:
        while self._agenda and self._agenda[0][0] <= self.now():
            heapq.heappop(self._agenda)[2]()
