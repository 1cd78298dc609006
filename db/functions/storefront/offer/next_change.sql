create function storefront.next_change(content storefront.content, prices storefront.price_list)
returns timestamptz
language sql stable
as $$
    with period (times) as (
        select unnest(catalog.open_times(h.hours, r.timezone))
        from restaurant.restaurant r, (
            select p.hours from unnest(content.products) p
            union
            select c.hours from unnest(content.categories) c
            union
            select d.hours from unnest(prices.dishes) d
        ) h
        where r.id = prices.restaurant_id
        union all
        select storefront.sale_times(p.sale_days, r.timezone)
        from restaurant.restaurant r, unnest(content.products) p
        where r.id = prices.restaurant_id and p.sale_days is not null
        union all
        select storefront.item_times(i, r.timezone)
        from restaurant.restaurant r, unnest(content.items) i where r.id = prices.restaurant_id
        union all
        select unnest(d.times) from storefront.deal_times(prices.restaurant_id, now()) d
        union all
        select tstzrange(null, h.ends_at) from catalog.hiding h where h.restaurant_id = prices.restaurant_id
    )
    select least(prices.changes_at, min(at))
    from period p, unnest(array[lower(p.times), upper(p.times)]) at
    where at > now() and isfinite(at);
$$;

comment on function storefront.next_change is 'When a menu next changes with no import and no edit.';
