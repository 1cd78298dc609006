create function hide_product(
    product_id bigint, restaurant_id bigint, reason text, ends_at timestamptz default null
)
returns void
language sql
as $$
    select platform.require('availability.write');
    select catalog.hide_product(
        platform.visible('catalog.product', product_id),
        platform.visible('restaurant.restaurant', restaurant_id),
        reason, ends_at
    );
$$;

comment on function hide_product is 'Stops selling a product in one restaurant now, until an optional end.';

grant execute on function hide_product to vitrina_staff;
