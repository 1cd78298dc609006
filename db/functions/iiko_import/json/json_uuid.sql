create function iiko_import.json_uuid(value jsonb)
returns uuid
language sql immutable
return case
    -- Anything else is not made text, in which a list of numbers such as 1e130000 takes gigabytes.
    when jsonb_typeof(value) <> 'string' then null
    when value #>> '{}' ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
        then nullif((value #>> '{}')::uuid, '00000000-0000-0000-0000-000000000000')
end;

comment on function iiko_import.json_uuid is 'An id from iiko, or null if it is none or the nil id.';

grant execute on function iiko_import.json_uuid to vitrina_admin;
