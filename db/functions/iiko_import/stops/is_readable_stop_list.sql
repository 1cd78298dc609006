create function iiko_import.is_readable_stop_list(organization_id uuid, listed jsonb)
returns boolean
language plpgsql immutable
as $$
declare
    own jsonb[] := array(
        select o from jsonb_array_elements(listed) o
        where iiko_import.json_uuid(o -> 'organizationId') = organization_id
    );
begin
    if own = '{}' then
        -- Being left out means that nothing is stopped, unless a list with no owner may be this one.
        return not exists (
            select from jsonb_array_elements(listed) o
            where iiko_import.json_uuid(o -> 'organizationId') is null
        );
    end if;
    return not exists (
        select from unnest(own) o
        left join jsonb_array_elements(iiko_import.json_list(o -> 'items')) terminal on true
        where jsonb_typeof(o -> 'items') is distinct from 'array'
            or terminal is not null and jsonb_typeof(terminal -> 'items') is distinct from 'array'
            or jsonb_typeof(terminal -> 'terminalGroupId') not in ('string', 'null')
    );
end;
$$;

comment on function iiko_import.is_readable_stop_list is
'Whether a reply about several organizations says for certain what one of them has stopped.';
