create function ordering.is_to_be_cooked(sent ordering."order")
returns boolean
language sql immutable
return sent.kitchen_status <> 'CANCELLED' is true
and (not ordering.is_unwanted(sent) or sent.has_cancel_failed);

comment on function ordering.is_to_be_cooked is
'Whether a till has an order that is not being withdrawn from it.';
