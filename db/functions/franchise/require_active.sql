create function franchise.require_active(key_id bigint)
returns void
language sql stable
as $$
    select platform.refuse(409, 'FRANCHISEE_DISABLED.enable_first')
    from franchise.connection_owner o where o.connection_id = key_id and not o.is_active;
$$;

comment on function franchise.require_active is 'Refuses work for the connection of a disabled franchisee.';
