create function storefront.list_iiko_details(of_product bigint)
returns setof storefront.iiko_detail
language sql stable security definer
set search_path = ''
as $$
    with given as (
        select v.id, v.position, catalog.variant_name(v) as name, d.description, d.hours,
            count(*) as restaurant_count, min((select restaurant.titles()) ->> r.id::text) as restaurant
        from catalog.product_variant v
        cross join lateral (
            select x.restaurant_id, x.description, x.source_data -> 'hours' as hours
            from catalog.resolved_variant x where x.variant_id = v.id
            -- Makes the planner resolve this one variant, and not the chain's whole menu.
            offset 0
        ) d
        join restaurant.restaurant r on r.id = d.restaurant_id and r.status = 'ACTIVE'
        where v.product_id = of_product and v.enabled
        group by v.id, d.description, d.hours
    )
    select g.id, g.name, (catalog.split_description(g.description)).composition, g.hours,
        storefront.never_overlap(t.open_times, catalog.open_times(g.hours, 'UTC')),
        g.restaurant_count, g.restaurant
    -- All hours are read in one restaurant's zone, so any zone shows whether they overlap.
    from given g, storefront.product_times(storefront.render_content(of_product), 'UTC', now()) t
    order by g.position, g.id, g.restaurant_count desc, g.restaurant;
$$;

comment on function storefront.list_iiko_details is
'What a product''s enabled variants take from iiko in the active restaurants, the most usual first.';

grant execute on function storefront.list_iiko_details to vitrina_admin;
