create function api_service.promotion_shapes()
returns jsonb
language sql immutable
return $${
"Lowered": ["What a variant costs under a promotion that has no condition.", {
    "name": ["string", "Весна"],
    "price": ["Money", 38700],
    "from_price": ["Money", 38700],
    "price_per_100?": "Money"
}],
"SetCard": ["Dishes that cost less together.", {
    "id": "integer",
    "name": ["string", "Две пиццы"],
    "description": "string | null",
    "price": ["Money", 79000],
    "from_price": ["Money", 79000, "With the least surcharges."],
    "available": ["boolean", true],
    "min_saving": ["Money | null", 7000, "Null while it is not available."],
    "max_saving": ["Money | null", 7000],
    "conditions": "SetConditions",
    "slots": "SetSlot[]"
}],
"SetConditions": ["What an order must meet to get a set's price.", {
    "service?": "Service", "min_total?": "Money", "is_first_order?": "true", "birthday_days?": "integer",
    "uses_per_guest?": "integer"
}],
"SetSlot": ["A part of a set.", {
    "name": ["string", "Пицца"], "quantity": ["integer", 2], "choices": "SetChoice[]"
}],
"SetChoice": ["A variant that can fill a slot.", {
    "variant_id": "integer", "product_id": "integer",
    "surcharge": ["Money", 0], "available": ["boolean", true]
}],
"PromoReason": [[
    "Why a code does not apply. NO_DISCOUNT_TYPE: the till takes no discount. PICKUP_ONLY, COURIER_ONLY:",
    "the quote names another service, or none. CODE_USED, USED_UP, BUDGET_SPENT: the code or the promotion",
    "is spent. ALREADY_USED: by this guest. BELOW_MINIMUM: the cart lacks amount_left. NO_DISHES,",
    "TOO_FEW_DISHES, NO_FEE: the cart has nothing for it to lower. GIFT_NOT_CHOSEN: offer the gifts.",
    "NO_GIFT_LEFT: none is on sale. BETTER_OFFER: another gives as much or more. NEEDS_CODE: only when",
    "staff try a cart."
], [
    "DISABLED", "NOT_STARTED", "ENDED", "OUT_OF_HOURS", "OTHER_RESTAURANT", "NO_DISCOUNT_TYPE", "PICKUP_ONLY",
    "COURIER_ONLY", "CODE_USED", "USED_UP", "BUDGET_SPENT", "SIGN_IN", "NOT_FIRST_ORDER", "NOT_BIRTHDAY",
    "ALREADY_USED", "BELOW_MINIMUM", "NO_DISHES", "TOO_FEW_DISHES", "NO_FEE", "GIFT_NOT_CHOSEN",
    "NO_GIFT_LEFT", "BETTER_OFFER", "NEEDS_CODE"
]],
"Verdict": ["What became of a promo code.", {
    "promotion_id": "integer",
    "name": ["string", "Весна"],
    "is_applied": ["boolean", true],
    "reason": "PromoReason | null",
    "message": "string | null",
    "amount": ["Money | null", 8600, "What it gives, or would give alone."],
    "amount_left": ["Money | null", null, "What the cart lacks of its minimum."],
    "needs_sign_in": ["boolean", null, "It depends on the guest, so the order may still refuse it."]
}],
"Reward": ["The nearest promotion that a larger cart would earn.", {
    "promotion_id": "integer", "name": ["string", "Скидка 500 ₽"], "amount_left": ["Money", 82000]
}],
"Gift": ["A dish that would be free if it were added as an ordinary line.", {
    "promotion_id": "integer",
    "name": ["string", "Десерт в подарок"],
    "variant_id": "integer",
    "product_id": "integer",
    "product_name": ["string", "Чизкейк"],
    "variant_name": "string | null"
}]
}$$::jsonb;

comment on function api_service.promotion_shapes is
'What promotions add to a menu and to a quote.';
