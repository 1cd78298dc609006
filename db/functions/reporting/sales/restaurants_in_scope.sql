create function reporting.restaurants_in_scope()
returns bigint[]
language sql stable
as $$
    select array(
        select r.id from restaurant.restaurant r
        join franchise.connection_owner k on k.connection_id = r.iiko_connection_id
        where platform.is_in_scope(k.franchisee_id)
    );
$$;

comment on function reporting.restaurants_in_scope is 'The restaurants of the person acting.';

grant execute on function reporting.restaurants_in_scope to vitrina_staff;
