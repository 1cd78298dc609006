create view api_admin.product_prices with (security_invoker) as
select
    p.id as product_id,
    r.id as restaurant_id,
    (select restaurant.titles()) ->> r.id::text as restaurant,
    r.status,
    r.currency,
    exists(
        select 1 from catalog.hiding as h
        where (h.product_id, h.restaurant_id) = (p.id, r.id)
    ) as is_hidden,
    to_jsonb(array(
        select
            jsonb_build_object(
                'variant_id', v.id, 'price', platform.minor_units(d.price), 'state', d.state,
                'is_hidden_in_iiko', d.is_hidden, 'off_sale_at', d.off_sale_at
            )
        from catalog.product_variant as v
        -- The limit makes the planner resolve this one variant, and not the restaurant's whole menu.
        cross join
            lateral (
                select x.* from catalog.resolved_variant as x
                where (x.restaurant_id, x.variant_id) = (r.id, v.id)
                order by x.id
                limit 1
            ) as d
        where v.product_id = p.id
        order by v.position, v.id -- noqa: RF01
    )) as prices
from catalog.product as p
cross join restaurant.restaurant as r
where r.status in ('ACTIVE', 'DISABLED') and platform.require('catalog.read');

comment on view api_admin.product_prices is
'A row for each product and restaurant, with the price and state of each variant. Filter by product.';

grant select on api_admin.product_prices to vitrina_admin;
