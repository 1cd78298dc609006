create function iiko_import.json_list(value jsonb)
returns jsonb
language sql immutable
return case when jsonb_typeof(value) = 'array' then value else '[]' end;

comment on function iiko_import.json_list is 'A list from iiko, empty if it is anything else.';
