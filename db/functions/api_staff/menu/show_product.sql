create function show_product(product_id bigint, restaurant_id bigint)
returns void
language sql
as $$
    select platform.require('availability.write');
    select catalog.show_product(
        platform.visible('catalog.product', product_id),
        platform.visible('restaurant.restaurant', restaurant_id)
    );
$$;

comment on function show_product is 'Ends a hiding. A franchisee cannot end head office''s.';

grant execute on function show_product to vitrina_staff;
