"""Fiscal receipts: what makes one legal, and its way through the shop's till."""

from decimal import ROUND_HALF_UP, Decimal
from typing import Literal

from vitrina.demo.simulators.yookassa import bodies
from vitrina.demo.simulators.yookassa.errors import YooKassaError, invalid
from vitrina.demo.simulators.yookassa.records import Json, Receipt, money
from vitrina.demo.simulators.yookassa.shop import Shop

KOPECK = Decimal("0.01")
MOST_FOR_A_PAYMENT = 30


def check(shop: Shop, receipt: bodies.ReceiptData | None, total: Decimal) -> None:
    """A shop that issues no receipts ignores one."""
    if not shop.settings.till:
        return
    if not receipt:
        raise invalid("receipt", "Receipt is missing or illegal")
    is_own_till = shop.settings.till == "avanpost"
    customer = receipt.customer or bodies.Customer()
    if not customer.email and (is_own_till or not customer.phone):
        raise invalid("receipt.customer", "The receipt has no address to be sent to.")
    if not 1 <= len(receipt.items) <= (80 if is_own_till else 100):
        raise invalid("receipt.items", "The receipt has too many items, or none.")
    for number, item in enumerate(receipt.items):
        if field := _illegal_field(item, is_own_till):
            raise invalid(f"receipt.items.{number}.{field}", "The value is missing or illegal.")
    if sum(map(_cost, receipt.items)) != total:
        raise invalid("receipt.items", f"The items do not add up to {total}.")


def check_change(
    shop: Shop, receipt: bodies.ReceiptData | None, part: Decimal, whole: Decimal
) -> None:
    """A capture or a refund needs a receipt for a part, and takes none for the whole."""
    if part < whole:
        check(shop, receipt, part)
    elif receipt and shop.settings.till:
        raise invalid("receipt", "The whole amount takes no receipt.")


def register(
    shop: Shop,
    kind: Literal["payment", "refund"],
    payment_id: str,
    data: bodies.ReceiptData,
    refund_id: str | None = None,
    settlements: list[Json] | None = None,
) -> Receipt:
    cashless = {"type": "cashless", "amount": money(sum(map(_cost, data.items), Decimal(0)))}
    receipt = Receipt(kind, payment_id, refund_id, data, settlements or [cashless], shop.now())
    shop.receipts[receipt.id] = receipt
    outcome = shop.settings.receipt_outcome

    def finish() -> None:
        receipt.status = outcome
        receipt.registered_at = shop.now() if outcome == "succeeded" else None

    shop.after(shop.settings.receipt_after, finish)
    return receipt


def create(shop: Shop, raw: bytes) -> Json:
    body = bodies.parse(bodies.NewReceipt, raw)
    if not shop.settings.till:
        raise YooKassaError(403, "The shop does not send receipts.")
    payment_id = _subject(shop, body)
    if sum(r.payment_id == payment_id for r in shop.receipts.values()) >= MOST_FOR_A_PAYMENT:
        raise invalid("payment_id", "The payment has too many receipts.")
    check(shop, body, sum((s.amount.roubles for s in body.settlements), Decimal(0)))
    settlements = [settlement.model_dump() for settlement in body.settlements]
    return register(shop, body.type, payment_id, body, body.refund_id, settlements).document()


def _subject(shop: Shop, body: bodies.NewReceipt) -> str:
    if body.refund_id:
        refund = shop.refunds.get(body.refund_id)
        if body.type != "refund" or not refund or refund.status != "succeeded":
            raise invalid("refund_id", "There is no such succeeded refund.")
        return refund.payment_id
    payment = shop.payments.get(body.payment_id or "")
    other = "waiting_for_capture" if body.type == "payment" else "canceled"
    if not payment or payment.status not in ("succeeded", other):
        raise invalid("payment_id", f"There is no such payment that is succeeded or {other}.")
    return payment.id


def _illegal_field(item: bodies.Item, is_own_till: bool) -> str | None:
    if Decimal(str(item.quantity)) * 1000 % 1:
        return "quantity"
    # Whether a till takes a free item is not known.
    if not item.amount.roubles:
        return "amount"
    if is_own_till and not item.measure:
        return "measure"
    if is_own_till and item.payment_mode not in (None, "full_prepayment", "full_payment"):
        return "payment_mode"
    return None


def _cost(item: bodies.Item) -> Decimal:
    return (item.amount.roubles * Decimal(str(item.quantity))).quantize(KOPECK, ROUND_HALF_UP)
