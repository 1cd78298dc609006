"""Refunds of a payment that has succeeded."""

from vitrina.demo.simulators.yookassa import bodies, receipts
from vitrina.demo.simulators.yookassa.errors import invalid
from vitrina.demo.simulators.yookassa.notifications import notify
from vitrina.demo.simulators.yookassa.records import METHODS, Json, Payment, Refund
from vitrina.demo.simulators.yookassa.shop import Shop


def create(shop: Shop, raw: bytes) -> Json:
    body = bodies.parse(bodies.NewRefund, raw)
    payment, amount = shop.payments.get(body.payment_id), body.amount.roubles
    if not payment or not payment.method or payment.status != "succeeded":
        raise invalid("payment_id", "There is no such succeeded payment.")
    if shop.now() > payment.created_at + METHODS[payment.method].refundable_for:
        raise invalid("payment_id", "The payment is too old to be refunded.")
    if not 1 <= amount <= payment.amount - payment.refunded("pending", "succeeded"):
        raise invalid("amount.value", "The amount is more than is left, or less than a rouble.")
    if payment.is_receipted:
        receipts.check_change(shop, body.receipt, amount, payment.amount)

    refund = Refund(body, shop.now(), is_receipted=payment.is_receipted)
    shop.refunds[refund.id] = refund
    payment.refunds.append(refund)
    outcome = shop.settings.refund_outcome
    shop.after(shop.settings.refund_after, lambda: _finish(shop, payment, refund, outcome))
    return refund.document()


def _finish(shop: Shop, payment: Payment, refund: Refund, outcome: str) -> None:
    if outcome != "succeeded":
        # YooKassa sends no notification of this.
        refund.status, refund.reason = "canceled", outcome
        return
    refund.status = "succeeded"
    if payment.receipt:
        data = refund.request.receipt or payment.receipt.data
        refund.receipt = receipts.register(shop, "refund", payment.id, data, refund.id)
    notify(shop, refund)
