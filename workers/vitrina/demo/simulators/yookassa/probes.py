"""Control calls that play a shop's owner, its guests, the clock and the network."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any

from pydantic import NonNegativeFloat

from vitrina.demo.simulators.iiko.account import ControlError
from vitrina.demo.simulators.yookassa import notifications, payments
from vitrina.demo.simulators.yookassa.bodies import Method
from vitrina.demo.simulators.yookassa.gateway import CALLS, Shops
from vitrina.demo.simulators.yookassa.records import Json, Payment
from vitrina.demo.simulators.yookassa.shop import CallFault, Settings, Shop


def configure(shops: Shops, shop_id: str, **changes: Any) -> None:
    shop = shops.open(shop_id)
    shop.settings = Settings(**shop.settings.model_dump() | changes)


def books(shops: Shops, shop_id: str) -> Json:
    shop = shops.open(shop_id)
    return {
        "payments": [payment.document() for payment in shop.payments.values()],
        "refunds": [refund.document() for refund in shop.refunds.values()],
        "receipts": [
            receipt.document() | receipt.data.model_dump(include={"customer"}, exclude_none=True)
            for receipt in shop.receipts.values()
        ],
        "notifications": shop.notifications,
    }


def calls(shops: Shops, shop_id: str) -> list[Json]:
    return list(shops.open(shop_id).calls)


def pay(shops: Shops, shop_id: str, payment: str, method: Method | None = None) -> Json:
    shop = shops.open(shop_id)
    found = _pending(shop, payment)
    offered = payments.offered_methods(shop, found)
    if not offered or method not in (None, *offered):
        raise ControlError(f"The payment's page offers only {offered}.")
    payments.pay(shop, found, method or offered[0])
    return found.document()


def decline(shops: Shops, shop_id: str, payment: str, reason: str = "insufficient_funds") -> None:
    shop = shops.open(shop_id)
    payments.decline(shop, _pending(shop, payment), reason)


def advance(shops: Shops, shop_id: str, seconds: NonNegativeFloat) -> None:
    shop = shops.open(shop_id)
    shop.ahead += timedelta(seconds=seconds)
    shop.catch_up()


def resend(shops: Shops, shop_id: str, number: int = -1) -> Awaitable[str]:
    shop = shops.open(shop_id)
    if not -len(shop.notifications) <= number < len(shop.notifications):
        raise ControlError(f"The shop has had {len(shop.notifications)} notifications.")
    return notifications.deliver(shop, shop.notifications[number])


def fail(shops: Shops, shop_id: str, call: str, **fault: Any) -> None:
    if call not in ("*", *CALLS):
        raise ControlError(f"{call} is not * or one of {', '.join(CALLS)}.")
    shops.open(shop_id).faults.setdefault(call, []).append(CallFault(**fault))


def clear_faults(shops: Shops, shop_id: str) -> None:
    faults = shops.open(shop_id).faults
    while faults:
        for fault in faults.popitem()[1]:
            fault.release()


def _pending(shop: Shop, id_or_link: str) -> Payment:
    payment = shop.payments.get(id_or_link.rpartition("/")[2])
    if not payment:
        raise ControlError("The shop has no such payment.")
    if payment.status != "pending":
        raise ControlError(f"The payment is {payment.status}.")
    return payment


PROBES: dict[str, Callable[..., Any]] = {
    probe.__name__: probe
    for probe in (configure, books, calls, pay, decline, advance, resend, fail, clear_faults)
}
