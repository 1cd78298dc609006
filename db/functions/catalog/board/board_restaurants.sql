create function catalog.board_restaurants(of_variant bigint, of_product bigint, shown text)
returns table (restaurant_id bigint)
language sql stable
as $$
    with setting as materialized (
        select platform.setting_value('unusual_price_percent')::integer as percent,
            now() - platform.setting_value('long_stop')::interval as long_ago
    ),
    open_one as materialized (select r.id from restaurant.public_restaurant r),
    here as not materialized (
        select x.restaurant_id, x.dish_id, x.size_id, x.price,
            x.state <> 'MISSING' and not x.is_hidden as is_present
        from catalog.resolved_variant x
        where x.variant_id = of_variant and (x.restaurant_id in (select o.id from open_one o)) is true
    ),
    -- One pass over all its dishes, unsorted, shows that a variant is in line everywhere, as most are.
    -- Where the primary is OK it is the one in use, and the median lies between the extremes.
    chain as materialized (
        select min(d.price) as low, max(d.price) as high,
            count(*) filter (where s.alias_id is null and d.state = 'OK' and not d.is_hidden) as sound
        from catalog.variant_source s join iiko_import.dish d
            on (s.dish_id, platform.uuid_key(s.size_id)) = (d.dish_id, platform.uuid_key(d.size_id))
        where s.variant_id = of_variant and (d.restaurant_id in (select o.id from open_one o)) is true
    ),
    -- A stand-in is none of its dishes, so no shortcut over those holds.
    succeeded as materialized (
        select from catalog.variant_source s join iiko_import.dish d on d.dish_id = s.dish_id
        where s.variant_id = of_variant and d.successor_id is not null limit 1
    ),
    priced as materialized (select h.restaurant_id, h.price, h.is_present from here h)
    select o.id from open_one o where shown = 'ALL'
    union all
    select o.id from open_one o
    where shown in ('ABSENT', 'OUT_OF_LINE')
        and (select c.sound from chain c) < (select count(*) from open_one)
        and o.id not in (select h.restaurant_id from priced h where h.is_present)
    union all
    select h.restaurant_id from priced h
    where shown in ('PRICE_UNUSUAL', 'OUT_OF_LINE')
        and ((select catalog.is_unusual_price(c.high, c.low, s.percent) from chain c, setting s)
            or exists (table succeeded))
        and catalog.is_unusual_price(
            h.price,
            (select percentile_disc(0.5) within group (order by x.price) from priced x where x.is_present),
            (select percent from setting)
        )
    union all
    select h.restaurant_id from here h join iiko_import.open_stop s
        on s.restaurant_id = h.restaurant_id
        and iiko_import.stop_applies(s.item_id, s.size_id, h.dish_id, h.size_id)
    where shown in ('STOPPED', 'STOPPED_LONG', 'OUT_OF_LINE')
        and (shown = 'STOPPED' or s.began_at < (select x.long_ago from setting x))
        and (exists (table succeeded) or exists (
            select from catalog.variant_source v join iiko_import.open_stop o on o.item_id = v.dish_id
            where v.variant_id = of_variant
                and (shown = 'STOPPED' or o.began_at < (select x.long_ago from setting x))
        ))
    union all
    select h.restaurant_id from catalog.hiding h
    where shown = 'HIDDEN' and h.product_id = of_product and h.restaurant_id in (select o.id from open_one o);
$$;

comment on function catalog.board_restaurants is
'The restaurants where a variant''s cell of the board passes a filter. One may come more than once.';
