create function ordering.recent_orders(of_restaurant bigint)
returns setof ordering."order"
language sql stable
as $$
    select * from ordering."order" o
    where o.restaurant_id = of_restaurant and o.placed_at > now() - interval '24 hours'
    union all
    select * from ordering."order" o
    where o.restaurant_id = of_restaurant and o.placed_at <= now() - interval '24 hours'
        and o.due_at > now() - interval '24 hours' and o.send_by > now() - interval '24 hours';
$$;

comment on function ordering.recent_orders is
'A restaurant''s orders of the last 24 hours, with older pre-orders that waited for its till until then.';
