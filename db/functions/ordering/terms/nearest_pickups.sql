create function ordering.nearest_pickups(spot jsonb)
returns table (restaurant text, meters integer, is_open boolean, may_deliver boolean)
language sql stable
as $$
    select near.slug, near.meters, t.is_open, 'COURIER' = any(t.services) and not t.has_drawn_zones
    -- Sorted first, so that terms are worked out only until five are found.
    from (
        select r.id, r.slug, restaurant.meters_between(
            r.latitude, r.longitude, (spot -> 'latitude')::numeric, (spot -> 'longitude')::numeric
        ) as meters
        from restaurant.public_restaurant r
        join ordering.restaurant_setting s on s.restaurant_id = r.id
        where s.is_enabled and s.offers_pickup and r.latitude is not null and r.longitude is not null
        order by 3, r.id limit 50
    ) near, ordering.terms(near.id) t
    where 'PICKUP' = any(t.services)
    order by near.meters, near.id limit 5;
$$;

comment on function ordering.nearest_pickups is 'The five nearest restaurants that take orders for pickup.';
