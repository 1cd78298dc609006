create function catalog.advance_baselines(of_restaurant bigint, causes catalog.incident_cause[])
returns void
language sql
as $$
    with item as materialized (
        select 'DISH' as role, d.dish_id as item_id, platform.uuid_key(d.size_id) as size_key, d.name, d.price
        from iiko_import.dish d where d.restaurant_id = of_restaurant
        union all
        select 'MODIFIER', m.modifier_id, platform.uuid_key(null), m.name, m.price
        from iiko_import.modifier m where m.restaurant_id = of_restaurant
    ),
    purged as (
        delete from catalog.baseline b
        where b.restaurant_id = of_restaurant
            and (b.role, b.item_id, b.size_key) not in (select i.role, i.item_id, i.size_key from item i)
    ),
    held as (
        select (c.item).role, (c.item).item_id, platform.uuid_key((c.item).size_id) as size_key,
            bool_or(c.type = 'NAME_CHANGED') as keeps_name, bool_or(c.type = 'PRICE_JUMP') as keeps_price
        from unnest(causes) c group by 1, 2, 3
    )
    insert into catalog.baseline (restaurant_id, role, item_id, size_key, name, price)
    select of_restaurant, i.role, i.item_id, i.size_key, wanted.name, wanted.price
    from item i
    left join held h using (role, item_id, size_key)
    left join (select * from catalog.baseline x where x.restaurant_id = of_restaurant) b
        using (role, item_id, size_key)
    cross join lateral (
        select case when h.keeps_name then b.name else i.name end as name,
            case when h.keeps_price then coalesce(b.price, i.price) else i.price end as price
    ) wanted
    where (b.name, b.price) is distinct from (wanted.name, wanted.price)
    on conflict (restaurant_id, role, item_id, size_key) do update
    set (name, price) = (excluded.name, excluded.price);
$$;

comment on function catalog.advance_baselines is
'Follows iiko''s names and prices, except those in question.';
