create function catalog.inherited_prices(of_restaurant bigint)
returns table (role text, owner_id bigint, item_id uuid, size_key uuid, price numeric)
language sql stable
-- Both lists are taken for a handful, and neither has an index to look the other up in.
set enable_nestloop = off
as $$
    with source as materialized (select * from catalog.price_sources(of_restaurant)),
    sold as materialized (select * from catalog.sold_price p where p.restaurant_id = of_restaurant),
    earlier as (
        select p.role, p.owner_id, p.item_id, p.size_key, p.price, s.successor_id, true as was_sold
        from sold p left join source s using (role, owner_id, item_id, size_key)
        where s.is_serving is not true
        union all
        -- A variant or option may be newer than this restaurant's last review.
        select s.role, s.owner_id, s.item_id, s.size_key, b.price, s.successor_id, false
        from source s join catalog.baseline b using (role, item_id, size_key)
        where b.restaurant_id = of_restaurant and s.is_given_up
    )
    select distinct on (s.role, s.owner_id, s.item_id) s.role, s.owner_id, s.item_id, s.size_key, e.price
    from source s
    left join sold own using (role, owner_id, item_id, size_key)
    join earlier e using (role, owner_id)
    where s.is_serving and own.price is null and (e.item_id, e.size_key) <> (s.item_id, s.size_key)
        -- An option's modifiers may differ in price, so each is compared with the one that it replaced.
        and (e.was_sold or (e.successor_id = s.item_id) is not false)
        and (e.was_sold or s.role = 'DISH' or not s.is_given_up)
    order by s.role, s.owner_id, s.item_id,
        e.was_sold desc, (e.successor_id = s.item_id) is true desc, e.item_id, e.size_key;
$$;

comment on function catalog.inherited_prices is
'For each variant or option that now sells under another id in a restaurant, the price it had before.';
