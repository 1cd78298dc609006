create function payment.money(amount numeric, currency text)
returns jsonb
language sql immutable
return jsonb_build_object('value', round(amount, 2)::text, 'currency', currency);

comment on function payment.money is 'An amount as YooKassa takes it.';
