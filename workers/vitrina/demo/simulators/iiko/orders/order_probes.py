"""Control calls that read the kitchen's orders and move them. A restart forgets the orders."""

from collections.abc import Awaitable, Callable
from typing import Any

import orjson

from vitrina.demo.simulators.iiko import webhooks
from vitrina.demo.simulators.iiko.account import ControlError
from vitrina.demo.simulators.iiko.kitchen import Json, Order, Status
from vitrina.demo.simulators.iiko.orders import acceptance, progress
from vitrina.demo.simulators.iiko.state import Simulator


def orders(simulator: Simulator, id: str) -> list[Json]:
    return [
        {
            "id": order.id,
            "number": order.number,
            "organization_id": order.organization.id,
            "arrivals": order.arrivals,
            "creation_status": order.info()["creationStatus"],
            "status": order.status,
            "error": order.error,
            "sum": order.document and order.document["sum"],
            "menu_sum": order.menu_sum,
            "prints_cheque": acceptance.prints_cheque(order),
            "events": len(order.events),
            "request": orjson.loads(order.raw),
            "order": order.document,
        }
        for order in simulator.account(id).kitchen.orders.values()
    ]


def advance(simulator: Simulator, id: str, order: str | int, to: Status | None = None) -> Status:
    found = _order(simulator, id, order)
    if not found.document:
        raise ControlError("No till has accepted this order.")
    if not to and found.status in progress.ENDED:
        raise ControlError(f"The order is {found.status}.")
    to = to or progress.next_status(found)
    progress.move(simulator.account(id), found, to)
    return to


def cancel(simulator: Simulator, id: str, order: str | int) -> Status:
    return advance(simulator, id, order, "Cancelled")


def resend(simulator: Simulator, id: str, order: str | int, event: int = -1) -> Awaitable[str]:
    found = _order(simulator, id, order)
    if not -len(found.events) <= event < len(found.events):
        raise ControlError(f"The order has had {len(found.events)} events.")
    return webhooks.deliver(found.organization, found.events[event])


def _order(simulator: Simulator, id: str, wanted: str | int) -> Order:
    for order in simulator.account(id).kitchen.orders.values():
        if wanted in (order.id, order.number):
            return order
    raise ControlError(f"No order has the id or number {wanted!r}.")


PROBES: dict[str, Callable[..., Any]] = {p.__name__: p for p in (orders, advance, cancel, resend)}
