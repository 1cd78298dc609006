"""An order's way to a till and through the kitchen, and the webhooks that tell of it."""

import asyncio
import time
from collections.abc import Coroutine
from datetime import datetime
from typing import get_args

from vitrina.demo.simulators.iiko import webhooks
from vitrina.demo.simulators.iiko.account import Account, find
from vitrina.demo.simulators.iiko.kitchen import Command, Order, RefusalError, Status
from vitrina.demo.simulators.iiko.menu import stable_id
from vitrina.demo.simulators.iiko.orders.acceptance import accept, local_text, terminal_group
from vitrina.demo.simulators.iiko.orders.terms import local_now

DEFAULT_TIMEOUT = 8
TIMED_OUT = "Creation timeout expired, order automatically transited to error creation status"
ENDED = ("Closed", "Cancelled")
# The event loop keeps only weak references to its tasks.
_running: set[asyncio.Task[object]] = set()


def spawn(work: Coroutine[None, None, object]) -> None:
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_running.discard)


async def carry_to_till(account: Account, order: Order) -> None:
    settings, sent_at = order.request.create_order_settings, time.monotonic()
    timeout = (settings and settings.transport_to_front_timeout) or DEFAULT_TIMEOUT
    try:
        group = terminal_group(order)
        while (
            not group.is_alive or time.monotonic() < sent_at + account.kitchen.habits.accept_after
        ):
            if time.monotonic() >= sent_at + timeout:
                raise RefusalError("Common", TIMED_OUT)
            await asyncio.sleep(0.05)
        accept(account, order, group)
    except RefusalError as refusal:
        order.error = refusal.info
    command = account.kitchen.commands[order.correlation_id]
    command.end(order.error["message"] if order.error else None)
    _record(account, order)


async def cancel_at_till(
    account: Account, order: Order, command: Command, comment: str | None
) -> None:
    # The habit is read anew each time, so that a test can end the wait.
    while time.monotonic() < command.started + account.kitchen.habits.cancel_after:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    if not order.document or order.status in ENDED:
        command.end("The order cannot be cancelled in its status.")
    elif not find(account.terminal_groups(), order.document["terminalGroupId"], "till").is_alive:
        command.end("The terminal group did not answer.")
    elif error := account.kitchen.habits.cancel_error:
        command.end(error)
    else:
        move(account, order, "Cancelled", comment)
        command.end()


def next_status(order: Order) -> Status:
    assert order.document
    skipped = ["ReadyForCooking"]
    if order.document["orderType"]["orderServiceType"] == "DeliveryByClient":
        skipped += ["OnWay", "Delivered"]
    statuses: tuple[Status, ...] = get_args(Status)
    return next(s for s in statuses[statuses.index(order.status) + 1 :] if s not in skipped)


def move(account: Account, order: Order, status: Status, comment: str | None = None) -> None:
    assert order.document
    cancelled = {
        "whenCancelled": local_text(local_now()),
        "cause": {"id": stable_id("cancel cause"), "name": "Отмена"},
        "comment": comment,
    }
    # A new document, as earlier events keep the old one.
    order.document = order.document | {
        "status": status,
        "cancelInfo": cancelled if status == "Cancelled" else None,
    }
    _record(account, order)


def keep_cooking(account: Account, order: Order) -> None:
    """Sets the time of an order's next step, if the kitchen advances by itself."""
    habits, timestamp = account.kitchen.habits, order.timestamp

    def step() -> None:
        if order.timestamp == timestamp and account.kitchen.habits.advance_every:
            move(account, order, next_status(order))

    if habits.advance_every and order.document and order.status not in ENDED:
        starts_in = datetime.fromisoformat(order.document["cookingStartTime"]) - local_now()
        wait = starts_in.total_seconds() if order.status == "WaitCooking" else 0
        asyncio.get_running_loop().call_later(max(habits.advance_every, wait), step)


def _record(account: Account, order: Order) -> None:
    order.touch()
    kind = "DeliveryOrderError" if order.error else "DeliveryOrderUpdate"
    event = webhooks.event(kind, order.organization, order.info(), order.correlation_id)
    order.events.append(event)
    if account.kitchen.habits.webhooks:
        spawn(webhooks.deliver(order.organization, event))
    keep_cooking(account, order)
