"""A payment's life: made, paid or declined, then captured, cancelled or left to expire."""

from vitrina.demo.simulators.yookassa import bodies, receipts
from vitrina.demo.simulators.yookassa.errors import YooKassaError, invalid
from vitrina.demo.simulators.yookassa.notifications import notify
from vitrina.demo.simulators.yookassa.records import METHODS, Json, Payment, new_id
from vitrina.demo.simulators.yookassa.shop import Shop

LINK_SECONDS = 3600


def create(shop: Shop, raw: bytes) -> Json:
    body = bodies.parse(bodies.NewPayment, raw)
    if not shop.settings.enabled:
        raise YooKassaError(403, "The shop cannot take payments.")
    method = body.payment_method_data.type if body.payment_method_data else None
    if method and method not in shop.settings.methods:
        raise invalid("payment_method_data.type", "Payment method is not available")
    if method and not METHODS[method].hold and not body.capture:
        raise invalid("capture", "This payment method has no hold.")
    amount = body.amount.roubles
    if not 1 <= amount <= METHODS[method or "sbp"].most_roubles:
        raise invalid("amount.value", "The amount is outside the limits.")
    receipts.check(shop, body.receipt, amount)

    id, settings = new_id(), shop.settings
    payment = shop.payments[id] = Payment(
        request=body,
        shop_id=shop.id,
        is_test=settings.test,
        url=f"{shop.origin}/checkout/{shop.id}/{id}",
        created_at=shop.now(),
        id=id,
        amount=amount,
        method=method,
        is_receipted=bool(settings.till),
    )
    _expire_after(LINK_SECONDS, shop, payment, "expired_on_confirmation")
    return payment.document()


def offered_methods(shop: Shop, payment: Payment) -> list[bodies.Method]:
    if payment.status != "pending":
        return []
    needs_hold = not payment.request.capture and shop.settings.sbp_without_hold == "hidden"
    return [
        method
        for method in ([payment.method] if payment.method else shop.settings.methods)
        if payment.amount <= METHODS[method].most_roubles
        and (METHODS[method].hold or not needs_hold)
    ]


def pay(shop: Shop, payment: Payment, method: bodies.Method) -> None:
    payment.method = method
    if payment.is_receipted and payment.request.receipt:
        payment.receipt = receipts.register(shop, "payment", payment.id, payment.request.receipt)
    hold = METHODS[method].hold
    if payment.request.capture or not hold:
        _succeed(shop, payment)
        return
    payment.status, payment.expires_at = "waiting_for_capture", shop.now() + hold
    _expire_after(hold.total_seconds(), shop, payment, "expired_on_capture")
    notify(shop, payment)


def decline(shop: Shop, payment: Payment, reason: str = "insufficient_funds") -> None:
    _end(shop, payment, "payment_network", reason)


def capture(shop: Shop, raw: bytes, id: str) -> Json:
    body, payment = bodies.parse(bodies.Capture, raw), _held(shop, id)
    amount = body.amount.roubles if body.amount else payment.amount
    if not 1 <= amount <= payment.amount:
        raise invalid("amount.value", "The amount is more than is held, or less than a rouble.")
    receipts.check_change(shop, body.receipt, amount, payment.amount)
    if payment.receipt and body.receipt:
        receipts.register(shop, "refund", id, payment.receipt.data)
        payment.receipt = receipts.register(shop, "payment", id, body.receipt)
    payment.amount = amount
    _succeed(shop, payment)
    return payment.document()


def cancel(shop: Shop, _: bytes, id: str) -> Json:
    payment = _held(shop, id)
    _end(shop, payment, "merchant", "canceled_by_merchant")
    return payment.document()


def _held(shop: Shop, id: str) -> Payment:
    payment = shop.payments.get(id)
    if not payment:
        raise invalid("payment_id", "Incorrect payment_id. Payment doesn't exist.")
    if payment.status != "waiting_for_capture":
        raise invalid("payment_id", f"The payment is {payment.status}, not waiting_for_capture.")
    return payment


def _succeed(shop: Shop, payment: Payment) -> None:
    payment.status, payment.captured_at = "succeeded", shop.now()
    notify(shop, payment)


def _end(shop: Shop, payment: Payment, party: str, reason: str) -> None:
    payment.status, payment.cancellation = "canceled", {"party": party, "reason": reason}
    if payment.receipt:
        receipts.register(shop, "refund", payment.id, payment.receipt.data)
    notify(shop, payment)


def _expire_after(seconds: float, shop: Shop, payment: Payment, reason: str) -> None:
    status = payment.status

    def expire() -> None:
        if payment.status == status:
            _end(shop, payment, "yoo_money", reason)

    shop.after(seconds, expire)
