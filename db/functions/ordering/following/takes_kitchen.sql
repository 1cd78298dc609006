create function ordering.takes_kitchen(sent ordering."order")
returns boolean
language sql immutable
return coalesce(sent.kitchen_status <> 'CANCELLED', sent.failure_code = 'UNCONFIRMED', true);

comment on function ordering.takes_kitchen is 'Whether a kitchen has made an order, has it, or may come to.';
