create function api_service.error_shapes()
returns jsonb
language sql immutable
return $${
"ErrorText": ["What every error has, beside its code.", {
    "message": ["string", "The request is malformed.", "For people."],
    "field": ["string | null", null, "The argument at fault."],
    "reason?": ["string", null, "Which sentence the message is. A release may rename it."],
    "params?": ["object", null, "The values in that sentence."]
}],
"PlainError": ["An error with no details.", {"...": "ErrorText"}],
"CartError": ["Every problem of a cart.", {"...": "ErrorText", "details": "Problem[]"}],
"TotalError": ["The total is not the expected one. It has the new quote.", {
    "...": "ErrorText", "details": "Quote"
}],
"StreetError": ["Several streets fit.", {"...": "ErrorText", "details": "Street[]"}],
"Wait": ["How long to wait.", {"retry_after": ["integer", 60, "In seconds."]}],
"WaitError": ["A limit is reached for now.", {"...": "ErrorText", "details": "Wait"}],
"Attempts": ["How many tries a code has left.", {"attempts_left": ["integer", 4]}],
"WrongCodeError": ["It is not the code that was sent.", {"...": "ErrorText", "details": "Attempts"}],
"DueConsent": ["The consent text in force.", {"version": "integer"}],
"ConsentError": ["The guest must agree to a text.", {"...": "ErrorText", "details": "DueConsent"}],
"Closure": ["Why orders are not taken, and until when.", {
    "reason": ["ClosureReason", "CLOSED"], "opens_at": "date-time | null"
}],
"ClosedError": ["The restaurant takes no orders now.", {"...": "ErrorText", "details": "Closure"}],
"Minimum": ["The least subtotal that is delivered.", {"min_total": ["Money", 80000]}],
"MinimumError": ["The cart is too small to deliver.", {"...": "ErrorText", "details": "Minimum"}],
"Maximum": ["The most dishes in an order.", {"max_dishes": ["integer", 200]}],
"MaximumError": ["The order is too large.", {"...": "ErrorText", "details": "Maximum"}],
"EarlierOrder": ["The order that a key has placed.", {"order_id": ["integer", 7]}],
"KeyError": ["The key was used with other arguments.", {"...": "ErrorText", "details": "EarlierOrder"}],
"Stage": ["Where an order is.", {"progress": ["OrderProgress", "COOKING"]}],
"CancelError": ["The order can no longer be cancelled.", {"...": "ErrorText", "details": "Stage"}]
}$$::jsonb;

comment on function api_service.error_shapes is
'Errors and their details. api_service.refusal says which code has which shape.';
