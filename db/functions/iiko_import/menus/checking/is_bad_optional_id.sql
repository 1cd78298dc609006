create function iiko_import.is_bad_optional_id(value jsonb)
returns boolean
language sql immutable
return coalesce(value #>> '{}', '') not in ('', '00000000-0000-0000-0000-000000000000')
and iiko_import.json_uuid(value) is null;

comment on function iiko_import.is_bad_optional_id is 'Whether an id is neither absent nor readable.';
