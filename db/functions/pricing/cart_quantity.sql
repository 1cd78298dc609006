create function pricing.cart_quantity(value jsonb)
returns numeric
language sql immutable
return case
    when coalesce(value, 'null') = 'null' then 1
    when jsonb_typeof(value) = 'string'
        then trim_scale(replace(
            substring(value #>> '{}' from '^ *([0-9]{1,18}(?:[.,][0-9]{1,3})?) *$'), ',', '.'
        )::numeric)
    when jsonb_typeof(value) <> 'number' or value not between '0' and '1000' then null
    -- A client that adds up binary fractions sends 0.30000000000000004.
    when abs(value::numeric - round(value::numeric, 3)) < 1e-9 then trim_scale(round(value::numeric, 3))
end;

comment on function pricing.cart_quantity is
'A quantity to three decimals, as JSON or a form spells it, and 1 if there is none; otherwise null.';
