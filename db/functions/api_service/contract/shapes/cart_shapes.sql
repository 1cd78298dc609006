create function api_service.cart_shapes()
returns jsonb
language sql immutable
return $${
"CartOption": ["A chosen option.", {
    "option_id": "integer",
    "quantity?": ["integer", null, "For each unit of the dish. It is 1 if absent, and 0 means not chosen."],
    "group_id?": ["string", null, "Needed only where the option is in two groups of the dish."]
}],
"CartHalf": ["The second half of a dish.", {"variant_id": "integer", "options?": "CartOption[]"}],
"CartLine": ["A dish in a cart.", {
    "variant_id": "integer",
    "quantity?": ["number", 2, "It is 1 if absent, and whole unless the variant has sold_by."],
    "options?": ["CartOption[]", [{"option_id": 1}], "All that is chosen, the preselected ones too."],
    "second_half?": "CartHalf | null",
    "set_id?": ["integer", null, "With slot, the set that the guest put it in."],
    "slot?": ["integer", null, "It counts from 0."],
    "comment?": ["string | null", null, "Up to 140 characters. A quote ignores it."]
}],
"PricedOption": ["An option, for one unit of its dish.", {
    "option_id": "integer",
    "name": ["string", "Тесто классическое"],
    "group_id": ["string", "7fe9f681-8838-5a2e-a6e4-964c0f662166"],
    "quantity": "integer",
    "free_quantity": ["integer", 0],
    "unit_price": ["Money", 0]
}],
"PricedDish": ["A dish, or half of one.", {
    "variant_id": "integer",
    "product_id": "integer",
    "product_name": ["string", "Пепперони"],
    "unit_price": ["Money", 43000, "Without options."]
}],
"PricedLine": ["What a line has both in a quote and in an order.", {
    "...": "PricedDish",
    "variant_name": ["string | null", "25 см"],
    "quantity": ["number", 2],
    "total": ["Money", 86000, "With its options, before any discount."],
    "discount": ["Money", 0, "Its share of the cart's."]
}],
"QuoteOption": ["An option in a quote.", {
    "...": "PricedOption",
    "group_name": ["string | null", "Тесто"],
    "total": ["Money", 0],
    "half": ["integer | null", null, "1 or 2 for an option on one half."]
}],
"QuoteHalf": ["A second half in a quote.", {"...": "PricedDish", "options": "QuoteOption[]"}],
"QuoteLine": ["A line in a quote.", {
    "...": "PricedLine",
    "unit": "Unit | null",
    "unit_total": ["Money", 43000, "One unit with its options."],
    "options": "QuoteOption[]",
    "second_half": "QuoteHalf | null"
}],
"Adjustment": ["A discount or a fee.", {
    "kind": ["'PROMOTION' | 'DELIVERY_FEE'", "PROMOTION"],
    "name": ["string", "Весна"],
    "line": ["integer | null", null, "Null for the whole cart."],
    "amount": ["Money", -8600, "Negative for a discount."]
}],
"Sums": ["What a cart or an order comes to.", {
    "subtotal": ["Money", 86000, "The sum of the lines."],
    "discount": ["Money", 0],
    "fee": ["Money", 0, "The price of delivery."],
    "total": ["Money", 86000, "subtotal - discount + fee."],
    "adjustments": ["Adjustment[]", []],
    "is_adults_only": ["boolean", null, "Whether it holds an 18+ product, so the guest confirms their age."]
}],
"Quote": ["The exact price of a cart. It reserves nothing.", {
    "...": "Sums",
    "lines": ["QuoteLine[]", null, "In the order sent."],
    "delivery": ["DeliveryTerms | null", null, "Only for COURIER."],
    "promo_code": "Verdict | null",
    "next_reward": "Reward | null",
    "gifts": ["Gift[]", []],
    "set_saving": ["Money | null", null, "With is_partial, what a set saves against the prices in the menu."]
}],
"NextFeeStep": ["A lower fee, and what the cart lacks to earn it.", {
    "...": "FeeStep", "left": ["Money", 114000]
}],
"DeliveryTerms": ["The terms on which this cart is delivered.", {
    "problem": "'BELOW_MINIMUM' | 'NO_DELIVERY_NOW' | 'DELIVERY_SETUP' | null",
    "min_total": ["Money", 80000],
    "left_to_minimum": ["Money", 0],
    "minutes": ["integer | null", 60],
    "cheaper": "NextFeeStep | null",
    "is_estimate": ["boolean", null, "The address has no position, so the fee is the lowest of any zone."],
    "is_confirmed": ["boolean", null, "iiko has just allowed this very delivery."]
}],
"DeliveryCheck": ["What iiko says of a delivery.", {
    "is_pending": ["boolean", true, "While it is true, the rest is null: ask again."],
    "fee": "Money | null",
    "delivery": "DeliveryTerms | null"
}],
"ProblemCode": [[
    "What is wrong with a line. INVALID_VALUE: it is malformed and is not checked further, or takes a part",
    "of a piece. UNKNOWN_VARIANT: this restaurant does not show it. SOLD_OUT: it is stopped. OUT_OF_HOURS:",
    "by its own hours or iiko's. UNAVAILABLE: it has been missing from iiko for too long, the till has",
    "refused it, its hours never overlap iiko's, or a required group cannot be filled. UNKNOWN_OPTION: the",
    "dish does not offer it, or not in that group. OPTION_UNAVAILABLE: it is off sale, or is alcohol.",
    "AMBIGUOUS_OPTION: send group_id. NOT_ENOUGH_LEFT: the whole cart takes more than the stop list and",
    "other orders have left, and each line that takes some is listed. NOT_SOLD_ALONE: nothing in the cart",
    "is sold alone, which a free line never is. It lists every line, once no problem but",
    "ABOVE_MAX_PER_ORDER is left. Where a quantity is at fault, limit gives the bound or step."
], [
    "SOLD_OUT", "INVALID_VALUE", "QUANTITY_BELOW_MIN", "QUANTITY_OFF_STEP", "UNKNOWN_VARIANT", "ALCOHOL",
    "OUT_OF_HOURS", "UNAVAILABLE", "UNKNOWN_OPTION", "OPTION_UNAVAILABLE", "HALVES_DO_NOT_MATCH",
    "OPTION_NOT_SPLITTABLE", "AMBIGUOUS_OPTION", "OPTION_BELOW_MIN", "OPTION_ABOVE_MAX", "GROUP_BELOW_MIN",
    "GROUP_ABOVE_MAX", "NOT_ENOUGH_LEFT", "ABOVE_MAX_PER_ORDER", "NOT_SOLD_ALONE"
]],
"Problem": ["Why a line cannot be ordered.", {
    "line": ["integer", 0, "It counts from 0."],
    "code": "ProblemCode",
    "message": ["string", "It is sold out."],
    "field?": "string",
    "option_id?": "integer",
    "group_id?": "string",
    "limit?": "number",
    "can_drop?": ["boolean", null, "With option_id: whether the line would do without such options."]
}]
}$$::jsonb;

comment on function api_service.cart_shapes is
'A cart as it is sent, and as it is priced or refused.';
