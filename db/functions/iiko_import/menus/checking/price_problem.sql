create function iiko_import.price_problem(value jsonb)
returns text
language sql immutable
return case
    when coalesce(value, 'null') = 'null' then 'NULL_PRICE'
    when jsonb_typeof(value) <> 'number' then 'INVALID_PRICE'
    when value::numeric < 0 then 'NEGATIVE_PRICE'
    when value::numeric > 9999999999.99 then 'PRICE_TOO_LARGE'
    -- iiko computes in doubles: their noise is no fraction of a kopeck, but a real one is.
    when abs(value::numeric - round(value::numeric, 2)) > 0.00001 then 'INVALID_PRICE'
end;

comment on function iiko_import.price_problem is 'Why a price cannot be used, or null.';
