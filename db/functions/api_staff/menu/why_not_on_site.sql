create function why_not_on_site(product_id bigint, restaurant_id bigint)
returns setof storefront.reason
language sql stable
as $$
    select platform.require('availability.read');
    select * from storefront.explain(
        platform.visible('catalog.product', product_id),
        platform.visible('restaurant.restaurant', restaurant_id)
    );
$$;

comment on function why_not_on_site is
'Every reason against each of a product''s variants in a restaurant. A variant with none is on sale.';

grant execute on function why_not_on_site to vitrina_staff;
