create function ordering.handover_minutes(
    of_restaurant bigint, service text, address jsonb, moments timestamptz[]
)
returns table (moment timestamptz, minutes integer)
language sql stable
as $$
    select c.moment, coalesce(c.minutes, 60)
    from pricing.courier_minutes(of_restaurant, address, moments) c where service = 'COURIER'
    union all
    select unnest(moments), coalesce(d.pickup_minutes, 30)
    from iiko_import.delivery_terms d where d.restaurant_id = of_restaurant and service = 'PICKUP';
$$;

comment on function ordering.handover_minutes is
'Those of these moments at which iiko allows a service, and how long before each the kitchen must start.';
