create function iiko_import.json_number(value jsonb)
returns numeric
language sql immutable
return case when jsonb_typeof(value) = 'number' then trim_scale(value::numeric) end;

comment on function iiko_import.json_number is 'A number from iiko, or null if it is anything else.';
