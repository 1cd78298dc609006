create function catalog.advance_sold_prices(of_restaurant bigint, causes catalog.incident_cause[])
returns void
language sql
as $$
    with serving as materialized (select * from catalog.price_sources(of_restaurant) s where s.is_serving),
    held as materialized (
        select (c.item).role, coalesce((c.item).variant_id, (c.item).option_id) as owner_id, (c.item).item_id
        from unnest(causes) c where c.type = 'PRICE_JUMP'
    ),
    superseded as (
        delete from catalog.sold_price p
        where p.restaurant_id = of_restaurant
            and (p.role, p.owner_id) in (
                select s.role, s.owner_id from serving s except select h.role, h.owner_id from held h
            )
            and (p.role, p.owner_id, p.item_id, p.size_key)
                not in (select s.role, s.owner_id, s.item_id, s.size_key from serving s)
    )
    insert into catalog.sold_price (restaurant_id, role, owner_id, item_id, size_key, price)
    select of_restaurant, s.role, s.owner_id, s.item_id, s.size_key, s.price
    from serving s
    left join (select * from catalog.sold_price x where x.restaurant_id = of_restaurant) p
        using (role, owner_id, item_id, size_key)
    where s.price is distinct from p.price and (s.role, s.owner_id, s.item_id) not in (select * from held)
    on conflict (restaurant_id, role, owner_id, item_id, size_key) do update set price = excluded.price;
$$;

comment on function catalog.advance_sold_prices is
'Follows what each variant and option sells as, except where its price is in question.';
