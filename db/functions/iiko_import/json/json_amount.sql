create function iiko_import.json_amount(value jsonb)
returns numeric
language sql immutable
return case
    -- jsonb orders by type first, so only numbers are in this range.
    when value between '0' and '1000000000' then trim_scale(round(value::numeric, 3))
end;

comment on function iiko_import.json_amount is 'A believable amount from iiko, to three places, or null.';
