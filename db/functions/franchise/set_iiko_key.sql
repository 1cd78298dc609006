create function franchise.set_iiko_key(entity_id bigint, iiko_key text)
returns bigint
language plpgsql security definer
set search_path = ''
as $$
declare
    stored platform.secret := platform.encrypt(franchise.clean_secret(iiko_key));
    connection_id bigint := (select c.id from franchise.iiko_connection c where c.legal_entity_id = entity_id);
begin
    begin
        perform franchise.require_unused_key(iiko_key, connection_id);
    exception when sqlstate 'PT409' then
        -- That error names the holder, who may be another franchisee.
        raise sqlstate 'PT409' using message = 'KEY_IN_USE secret',
            detail = 'Another connection has this key already.';
    end;

    update franchise.iiko_connection c set api_key = stored, key_set_at = clock_timestamp()
    where c.id = connection_id;
    if found then
        return connection_id;
    end if;

    insert into franchise.iiko_connection (legal_entity_id, name, api_key)
    select e.id, franchise.free_connection_name(e.name), stored
    from franchise.legal_entity e where e.id = entity_id
    returning id into strict connection_id;
    return connection_id;
end;
$$;

comment on function franchise.set_iiko_key is 'Makes a legal entity''s connection, or replaces its key.';

grant execute on function franchise.set_iiko_key to vitrina_staff;
