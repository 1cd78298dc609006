create function pricing.cart_number(value jsonb)
returns bigint
language sql immutable
-- Only a string is read as text: a number such as 1e100000 would be spelled out in full.
return case
    when jsonb_typeof(value) = 'string' then substring(value #>> '{}' from '^[0-9]{1,18}$')::bigint
    when jsonb_typeof(value) <> 'number' or value not between '0' and '1e18' then null
    when value::numeric % 1 = 0 then value::numeric::bigint
end;

comment on function pricing.cart_number is 'A whole number, as JSON or a form spells it; otherwise null.';
