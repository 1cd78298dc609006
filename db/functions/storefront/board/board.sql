create view storefront.board with (security_invoker) as
select
    v.product_id,
    p.name as product,
    v.id as variant_id,
    catalog.variant_name(v) as variant,
    cell.restaurant_id,
    (select restaurant.titles()) ->> cell.restaurant_id::text as restaurant,
    cell.price,
    usual.price as usual_price,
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
        cell.price, usual.price, (select platform.setting_value('unusual_price_percent')::integer)
    ) as is_price_unusual
from catalog.product_variant as v
inner join catalog.product as p on v.product_id = p.id and p.status = 'PUBLISHED'
-- It needs only the variant, so it is worked out once for all its cells, and not at all for a count.
left join lateral (
    select percentile_disc(0.5) within group (order by c.price) as price from storefront.board_cell as c
    where c.variant_id = v.id and not c.is_absent
) as usual on true
inner join storefront.board_cell as cell on v.id = cell.variant_id
where v.enabled;

comment on view storefront.board is
'Each published variant in each open restaurant, against the chain''s median.';

grant select on storefront.board to vitrina_admin;
