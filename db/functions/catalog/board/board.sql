create view catalog.board as
select
    v.product_id,
    p.name as product,
    v.id as variant_id,
    catalog.variant_name(v) as variant,
    cell.restaurant_id,
    cell.restaurant,
    platform.minor_units(cell.price) as price,
    platform.minor_units(cell.usual_price) as usual_price,
    cell.state is null or cell.state = 'MISSING' or cell.is_hidden as is_absent,
    (cell.restaurant_id, v.product_id) in (
        select
            h.restaurant_id,
            h.product_id
        from catalog.hiding as h
    ) as is_hidden,
    stop.since as stopped_since,
    coalesce(stop.since < now() - (select platform.setting_value('long_stop')::interval), false)
        as is_stopped_long,
    catalog.is_unusual_price(
        cell.price, cell.usual_price, (select platform.setting_value('unusual_price_percent')::integer)
    ) as is_price_unusual
from catalog.product_variant as v
inner join catalog.product as p on v.product_id = p.id and p.status = 'PUBLISHED'
cross join
    lateral ( -- noqa: ST05
        with here as materialized (
            select
                x.restaurant_id,
                x.dish_id,
                x.size_id,
                x.price,
                x.state,
                x.is_hidden
            from catalog.resolved_variant as x
            -- "is true" makes a hash of the restaurants that serves every variant.
            where
                x.variant_id = v.id
                and (x.restaurant_id in (select o.id from restaurant.public_restaurant as o)) is true
        )

        select
            r.id as restaurant_id,
            (select restaurant.titles()) ->> r.id::text as restaurant,
            here.dish_id,
            here.size_id,
            here.price,
            here.state,
            here.is_hidden,
            (
                select percentile_disc(0.5) within group (order by h.price) from here as h
                where h.state <> 'MISSING' and not h.is_hidden
            ) as usual_price
        from restaurant.public_restaurant as r
        left join here on r.id = here.restaurant_id
    ) as cell
left join lateral (
    select min(s.began_at) as since from iiko_import.open_stop as s
    where
        s.restaurant_id = cell.restaurant_id
        and iiko_import.stop_applies(s.item_id, s.size_id, cell.dish_id, cell.size_id)
) as stop on true
where v.enabled;

comment on view catalog.board is
'Each published variant in each open restaurant, against the chain''s median.';
