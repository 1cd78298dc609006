create function pricing.courier_minutes(of_restaurant bigint, address jsonb, moments timestamptz[])
returns table (moment timestamptz, minutes integer)
language sql stable
as $$
    with rule as materialized (
        select r.week_minutes, r.minutes from pricing.find_delivery_rules(of_restaurant, address) r
        where r.fee is not null
        union all
        select '{(,)}', d.courier_minutes from iiko_import.delivery_terms d
        where d.restaurant_id = of_restaurant
            and not exists (select from iiko_import.own_delivery_rule r where r.restaurant_id = of_restaurant)
    )
    select m.moment, max(r.minutes)
    from restaurant.restaurant place, unnest(moments) m (moment), rule r
    where place.id = of_restaurant and r.week_minutes @> pricing.week_minute(m.moment, place.timezone)
    group by m.moment;
$$;

comment on function pricing.courier_minutes is
'Those of the moments at which couriers serve an address, with the longest that they may take.';
