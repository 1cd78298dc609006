create function iiko_import.draft_restaurants(key_id bigint, listed jsonb)
returns void
language sql
as $$
    insert into restaurant.restaurant (
        iiko_connection_id, iiko_organization_id, name, slug, city, address, latitude, longitude, currency
    )
    select key_id, o.id, o.name, platform.free_slug('restaurant.taken_slug', o.name, 'restaurant'),
        restaurant.city_in(address), address, place.latitude, place.longitude,
        coalesce(substring(upper(o.source_data ->> 'currencyIsoName') from '^[A-Z]{3}$'), 'RUB')
    from iiko_import.organization o
    cross join iiko_import.json_text(o.source_data -> 'restaurantAddress') address
    left join lateral (
        select latitude, longitude
        from iiko_import.json_number(o.source_data -> 'latitude') latitude,
            iiko_import.json_number(o.source_data -> 'longitude') longitude
        -- iiko sends 0, 0 for a place that nobody entered.
        where abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude, longitude) <> (0, 0)
    ) place on true
    where o.connection_id = key_id and not exists (
        select from restaurant.restaurant r
        join franchise.connection_owner theirs on theirs.connection_id = r.iiko_connection_id
        join franchise.connection_owner ours on ours.franchisee_id = theirs.franchisee_id
        where ours.connection_id = key_id and r.iiko_organization_id = o.id
            and (r.iiko_connection_id = key_id or r.status <> 'CLOSED')
    )
    order by strpos(lower(listed::text), o.id::text);
$$;

comment on function iiko_import.draft_restaurants is
'Makes a DRAFT restaurant of each organization that is new to the franchisee, in iiko''s order.';
