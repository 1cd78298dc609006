create view storefront.board with (security_invoker) as
select
    v.product_id,
    p.name as product,
    v.id as variant_id,
    catalog.variant_name(v) as variant,
    cell.restaurant_id,
    (select restaurant.titles()) ->> cell.restaurant_id::text as restaurant,
    cell.price,
    cell.usual_price,
    cell.is_absent,
    -- A person who hides a product sees so at once, before the offer is made again.
    (cell.restaurant_id, v.product_id) in (
        select
            h.restaurant_id,
            h.product_id
        from catalog.hiding as h
    ) as is_hidden,
    cell.stopped_since,
    cell.is_stopped_long,
    storefront.is_unusual_price(
        cell.price, cell.usual_price, (select platform.setting_value('unusual_price_percent')::integer)
    ) as is_price_unusual
from catalog.product_variant as v
inner join catalog.product as p on v.product_id = p.id and p.status = 'PUBLISHED'
cross join
    lateral ( -- noqa: ST05
        with here as materialized (
            select * from storefront.board_cell as c
            where c.variant_id = v.id
        )

        select
            here.*,
            (
                select percentile_disc(0.5) within group (order by h.price) from here as h
                where not h.is_absent
            ) as usual_price
        from here
    ) as cell
where v.enabled;

comment on view storefront.board is
'Each published variant in each open restaurant, against the chain''s median.';

grant select on storefront.board to vitrina_admin;
