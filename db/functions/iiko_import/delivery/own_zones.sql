create function iiko_import.own_zones(of_restaurant bigint, entry jsonb)
returns jsonb
language sql stable
as $$
    with named as materialized (
        select array_agg(name) filter (where name is not null) as names, count(*) > 0 as has_restrictions
        from iiko_import.own_restrictions(of_restaurant, entry) x,
            iiko_import.json_text(x.item -> 'zone') name
    )
    select coalesce(jsonb_agg(jsonb_build_object(
        'name', coalesce(name, ''), 'coordinates', iiko_import.json_list(z.item -> 'coordinates'),
        'has_addresses', iiko_import.json_list(z.item -> 'addresses') <> '[]'
    ) order by z.number), '[]')
    from named, jsonb_array_elements(iiko_import.json_list(entry -> 'deliveryZones'))
            with ordinality z (item, number),
        iiko_import.json_text(z.item -> 'name') name
    where named.has_restrictions and (named.names is null or name = any(named.names));
$$;

comment on function iiko_import.own_zones is
'The zones that a restaurant''s restrictions name, or all of them if they name none.';
