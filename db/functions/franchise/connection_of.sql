create function franchise.connection_of(entity_id bigint)
returns bigint
language plpgsql stable
as $$
declare
    found_id bigint := (select c.id from franchise.iiko_connection c where c.legal_entity_id = entity_id);
begin
    if found_id is null then
        perform platform.refuse(409, 'NO_SECRET.iiko_key', 'service');
    end if;
    return found_id;
end;
$$;

comment on function franchise.connection_of is 'A legal entity''s iiko connection.';

grant execute on function franchise.connection_of to vitrina_staff;
