create function restaurant.on_franchisee_changed(event jsonb)
returns void
language sql
as $$
    select platform.publish('restaurant_changed', jsonb_build_object('restaurant_id', r.id))
    from restaurant.restaurant r
    join franchise.connection_owner o on o.connection_id = r.iiko_connection_id
    where o.franchisee_id = (event ->> 'franchisee_id')::bigint;
$$;

comment on function restaurant.on_franchisee_changed is 'Its restaurants are public again, or no longer.';
