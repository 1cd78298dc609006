create function api_service.order_shapes()
returns jsonb
language sql immutable
return $${
"KitchenStatus": ["Where a kitchen has an order.", [
    "RECEIVED", "ACCEPTED", "COOKING", "READY", "ON_WAY", "COMPLETED", "CANCELLED"
]],
"OrderStatus": [
    "It only moves forward, and FAILED is for good.",
    "'AWAITING_PAYMENT' | 'SENDING' | 'FAILED' | KitchenStatus"
],
"OrderProgress": [
    "What to show a guest. Unlike the status, it follows the kitchen after a failure.",
    "'UNCONFIRMED' | 'SCHEDULED' | 'CANCELLING' | OrderStatus"
],
"FailureCode": [[
    "Why an order failed. OUTSIDE_ZONE, BELOW_MINIMUM and NO_DELIVERY_NOW are iiko's verdicts on the",
    "address. DELIVERY_SETUP: iiko could not judge it, or gives it to another terminal group.",
    "TOTAL_CHANGED: iiko names a dearer fee. DISH_UNAVAILABLE, KITCHEN_OFFLINE, REJECTED: iiko refused it",
    "over an item, for want of a till, or otherwise. HALVES_OVERCHARGED: the till asked more for halves.",
    "TIMED_OUT: it did not get through in time, and iiko lacks it. UNCONFIRMED: it was sent, and iiko had",
    "not answered by the deadline. NOT_PAID: it was not paid by pay_by. PAYMENT_UNAVAILABLE: the restaurant",
    "could no longer take the payment. ACCOUNT_DELETED: the guest left before it was sent."
], [
    "OUTSIDE_ZONE", "BELOW_MINIMUM", "NO_DELIVERY_NOW", "DELIVERY_SETUP", "TOTAL_CHANGED", "DISH_UNAVAILABLE",
    "KITCHEN_OFFLINE", "REJECTED", "HALVES_OVERCHARGED", "TIMED_OUT", "UNCONFIRMED", "NOT_PAID",
    "PAYMENT_UNAVAILABLE", "ACCOUNT_DELETED"
]],
"PaymentStatus": ["Where the money is.", [
    "PREPARING", "PENDING", "DECLINED", "UNAVAILABLE", "UNPAID", "HELD", "RELEASING", "RELEASED", "PAID",
    "PARTLY_REFUNDED", "REFUNDING", "REFUNDED", "REFUND_DELAYED"
]],
"Payment": ["An attempt to pay online.", {
    "id": "integer",
    "status": "PaymentStatus",
    "method": "PaymentMethod",
    "amount": ["Money", 86000],
    "refunded": ["Money", 0],
    "reason": ["string | null", null, "YooKassa's, such as insufficient_funds."],
    "is_test": "boolean",
    "needs_decision": ["boolean", null, "It waits for staff, as iiko never said what became of the order."]
}],
"OrderOption": ["An option in an order.", {
    "...": "PricedOption",
    "is_per_line?": "true",
    "half?": ["integer", null, "1 or 2 for an option on one half."]
}],
"OrderHalf": ["A second half in an order.", {"...": "PricedDish", "options": "OrderOption[]"}],
"OrderLine": ["A line in an order. Quote it as it is to order again.", {
    "...": "PricedLine",
    "unit?": "Unit",
    "set_id?": "integer",
    "slot?": "integer",
    "comment": "string | null",
    "options": "OrderOption[]",
    "second_half?": "OrderHalf"
}],
"Order": ["An order, as it stands now.", {
    "...": "Sums",
    "id": ["integer", 7, "It needs 64 bits."],
    "idempotency_key": ["string | null", "0b7c4c1e"],
    "status": ["OrderStatus", "SENDING"],
    "status_at": "date-time",
    "progress": ["OrderProgress", "SENDING"],
    "is_final": ["boolean", null, "Only that its status will not change."],
    "is_followed": ["boolean", true, "Ask again every few seconds while this is true."],
    "is_safe_to_repeat": ["boolean", null, "False while a kitchen has it, or may have it."],
    "failure_code": "FailureCode | null",
    "failure_message": "string | null",
    "refused_items": ["string[]", [], "The dishes and options over which the till refused it."],
    "kitchen_status": "KitchenStatus | null",
    "kitchen_number": ["string | null", null, "The till's own number."],
    "kitchen_total": ["Money | null", null, "The till's own sum."],
    "total_differs": ["boolean", null, "If true, tell the guest both sums."],
    "restaurant": ["string", "tsentr"],
    "restaurant_name": ["string", "Центр"],
    "restaurant_address": ["string | null", "Москва, ул. Покровка, 17"],
    "restaurant_phone": ["string | null", "+74950000001"],
    "timezone": ["string | null", "Europe/Moscow"],
    "currency": ["string", "RUB"],
    "service": "Service",
    "name": ["string | null", "Ольга"],
    "address": "Address | null",
    "comment": "string | null",
    "cutlery": "integer | null",
    "lines": "OrderLine[]",
    "payment_type_id": "uuid",
    "payment_kind": "PaymentKind",
    "payment_name": ["string", "Наличные"],
    "change_from": "Money | null",
    "payment_method": "PaymentMethod | null",
    "payment_status": ["PaymentStatus | null", null, "Null if it was never to be paid online."],
    "payment_url": ["string | null", null, "Where to send the guest to pay."],
    "pay_by": "date-time | null",
    "payments": ["Payment[]", [], "Every attempt, oldest first."],
    "placed_at": "date-time",
    "send_by": ["date-time", "2030-03-01T12:03:00+03:00", "When it fails, unless a kitchen has it."],
    "due_at": "date-time | null",
    "expected_minutes": ["integer | null", 25],
    "can_cancel": ["boolean", true],
    "cancel_status": "'PENDING' | 'DONE' | 'FAILED' | null",
    "cancel_asked_by": ["'GUEST' | 'STAFF' | null", null, "Null if it was cancelled at the till."],
    "cancel_reason": "string | null"
}]
}$$::jsonb;

comment on function api_service.order_shapes is
'An order as its guest sees it, and its money.';
