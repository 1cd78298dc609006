"""A client for the control calls of one simulated YooKassa shop."""

from typing import Any

from pydantic import BaseModel

from vitrina.demo.simulators.yookassa.bodies import Method
from vitrina.demo.simulators.yookassa.records import Json
from vitrina.simulator.control import Control


class Books(BaseModel):
    """Oldest first, and as the API shows them. A receipt also has its `customer`."""

    payments: list[Json]
    refunds: list[Json]
    receipts: list[Json]
    notifications: list[Json]


class Shop:
    def __init__(self, control: Control, id: str) -> None:
        self.control, self.id = control, id

    def configure(self, **settings: object) -> None:
        """Changes some fields of `shop.Settings`."""
        self._call("configure", **settings)

    def books(self) -> Books:
        return Books(**self._call("books"))

    def calls(self, call: str | None = None) -> list[Json]:
        """The latest, oldest first, as `{call, id, key, body, status, error}`."""
        return [row for row in self._call("calls") if call in (None, row["call"])]

    def pay(self, payment: str, method: Method | None = None) -> Json:
        """`payment` is its id or its link. The method is by default the first on its page."""
        return dict(self._call("pay", payment=payment, method=method))

    def decline(self, payment: str, reason: str = "insufficient_funds") -> None:
        self._call("decline", payment=payment, reason=reason)

    def advance(self, seconds: float) -> None:
        """Moves the shop's clock, by which links, holds and idempotence keys expire."""
        self._call("advance", seconds=seconds)

    def resend(self, number: int = -1) -> str:
        """Sends a notification as it was then, and returns the outcome."""
        return str(self._call("resend", number=number))

    def fail(self, call: str, times: int | None = 1, **fault: object) -> None:
        """`call` is such as "POST /payments/{id}/capture", or "*". See `Control.fail`."""
        self._call("fail", call=call, times=times, **fault)

    def clear_faults(self) -> None:
        self._call("clear_faults")

    def _call(self, operation: str, **arguments: object) -> Any:
        return self.control.post(f"yookassa/{operation}", shop_id=self.id, **arguments)
