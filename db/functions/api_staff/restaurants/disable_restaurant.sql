create function disable_restaurant(restaurant_id bigint)
returns void
language sql
as $$
    select platform.require('restaurant.write');
    select platform.write_row(
        'restaurant.restaurant', platform.visible('restaurant.restaurant', restaurant_id),
        '{"status": "DISABLED"}'
    );
$$;

comment on function disable_restaurant is 'Takes a restaurant off the storefront until it is activated.';

grant execute on function disable_restaurant to vitrina_staff;
