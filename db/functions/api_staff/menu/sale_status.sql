create function sale_status(product_id bigint, restaurant_id bigint)
returns setof storefront.variant_status
language sql stable
as $$
    select platform.require('availability.read');
    select platform.visible('catalog.product', $1), platform.visible('restaurant.restaurant', $2);

    with reason as materialized (select * from storefront.explain($1, $2))
    select v.id, coalesce(catalog.variant_name(v), d.source_data ->> 'size_name', d.name),
        platform.minor_units(d.price), r.currency,
        to_jsonb(array(select x from reason x where x.variant_id is not distinct from v.id))
    from restaurant.restaurant r
    left join catalog.product_variant v on v.product_id = $1
    left join lateral (
        select * from catalog.resolved_variant x where (x.restaurant_id, x.variant_id) = ($2, v.id) offset 0
    ) d on true
    where r.id = $2
    order by v.position, v.id;
$$;

comment on function sale_status is
'Each variant of a product in a restaurant, with its name, price and the reasons of why_not_on_site.';

grant execute on function sale_status to vitrina_staff;
