create function ordering.handover_minutes(
    of_restaurant bigint, service text, address jsonb, moments timestamptz[]
)
returns table (moment timestamptz, minutes integer)
language sql stable
as $$
    select m, coalesce(d.courier_minutes, 60)
    from iiko_import.delivery_terms d join restaurant.restaurant r on r.id = d.restaurant_id, unnest(moments) m
    where d.restaurant_id = of_restaurant and service = 'COURIER'
        and ordering.is_courier_time(d.from_minute, d.to_minute, timezone(coalesce(r.timezone, 'UTC'), m)::time)
    union all
    select unnest(moments), coalesce(d.pickup_minutes, 30)
    from iiko_import.delivery_terms d where d.restaurant_id = of_restaurant and service = 'PICKUP';
$$;

comment on function ordering.handover_minutes is
'Those of these moments at which iiko allows a service, and how long before each the kitchen must start.';
