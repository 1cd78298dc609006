create function ordering.paid_places(of_restaurant bigint)
returns table (place jsonb, min_total bigint)
language sql stable
as $$
    with spot (number, at) as (
        select 0::bigint, point(r.longitude, r.latitude) from restaurant.restaurant r
        where r.id = of_restaurant and r.latitude is not null
        union all
        -- Just inside a corner, since a zone's middle is often that of a free one.
        select c.number,
            point(z.area) + (point(c.corner[0]::float8, c.corner[1]::float8) - point(z.area)) * point(0.9, 0)
        from iiko_import.delivery_zone z,
            jsonb_array_elements(iiko_import.outline(z.area)) with ordinality c (corner, number)
        where z.restaurant_id = of_restaurant and c.number <= 12
    )
    select place, m.min_total
    from spot s, jsonb_build_object(
            'latitude', round(s.at[1]::numeric, 6), 'longitude', round(s.at[0]::numeric, 6)
        ) place,
        (
            select distinct r.min_total from pricing.delivery_rule r
            where r.restaurant_id = of_restaurant and r.fee > 0
        ) m,
        pricing.judge_delivery(of_restaurant, place, now(), m.min_total) d
    where d.fee > 0 and d.problem is null and d.is_in_hours
    order by m.min_total, s.number;
$$;

comment on function ordering.paid_places is
'Points to which delivery costs something now, each with the least cart that is taken there.';
