create function ordering.find_deliverers(place jsonb)
returns table (restaurant_id bigint, is_open boolean, delivery pricing.delivery)
language plpgsql stable
as $$
declare
    spot point := point((place -> 'longitude')::float8, (place -> 'latitude')::float8);
begin
    return query
    with nearest as materialized (
        -- A degree of longitude shrinks towards the poles.
        select r.id,
            (r.latitude::float8 - spot[1]) ^ 2
                + ((r.longitude::float8 - spot[0]) * cosd(spot[1])) ^ 2 as distance
        from restaurant.public_restaurant r
        join ordering.restaurant_setting s on s.restaurant_id = r.id
        where s.is_enabled and s.offers_courier and r.id = any(array(
            select z.restaurant_id from iiko_import.delivery_zone z
            where box(z.area) @> box(spot) and z.area @> spot
        ))
        -- However many zones overlap, the answer takes the same time.
        order by distance, r.id limit 10
    ),
    judged as materialized (
        select n.*, pricing.judge_delivery(n.id, place, now(), 0) as terms from nearest n
        where ordering.offers_courier(n.id)
    )
    select j.id, (j.terms).is_in_hours and (ordering.terms(j.id)).is_open, j.terms
    from judged j
    where coalesce((j.terms).problem not in ('OUTSIDE_ZONE', 'DELIVERY_SETUP'), true)
    order by 2 desc, (j.terms).fee, (j.terms).minutes, j.distance, j.id;
end;
$$;

comment on function ordering.find_deliverers is
'The nearest restaurants whose zones hold a place: the open ones first, then the cheapest and the quickest.';
