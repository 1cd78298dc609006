create function franchise.connect_entity(entity_id bigint, clean_key text)
returns bigint
language sql
as $$
    select franchise.require_unused_key(clean_key);
    insert into franchise.iiko_connection (legal_entity_id, name, api_key)
    select e.id, franchise.free_connection_name(e.name), platform.encrypt(clean_key)
    from franchise.legal_entity e where e.id = entity_id
    returning id;
$$;

comment on function franchise.connect_entity is 'Gives a legal entity its iiko connection.';
