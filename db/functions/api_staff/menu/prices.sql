create view prices with (security_invoker) as
select
    r.restaurant_id,
    v.product_id,
    p.name as product,
    r.variant_id,
    coalesce(catalog.variant_name(v), r.source_data ->> 'size_name', r.name) as variant,
    r.dish_id,
    r.size_id,
    platform.minor_units(r.price) as price,
    r.state,
    r.off_sale_at
from catalog.product_variant as v
inner join catalog.product as p on v.product_id = p.id
-- Variant by variant, so that one product does not cost the whole chain. The DISTINCT drops no row: it keeps
-- the subquery from being merged into the join, and still lets a filter on the restaurant in.
cross join
    lateral ( -- noqa: ST05
        select distinct on (x.restaurant_id) x.* from catalog.resolved_variant as x
        where x.variant_id = v.id
        order by x.restaurant_id
    ) as r
where platform.require('availability.read')
order by r.restaurant_id, v.product_id, v.position, v.id;

comment on view prices is 'The dish that each variant is in each restaurant, with its price and state.';

grant select on prices to vitrina_staff;
