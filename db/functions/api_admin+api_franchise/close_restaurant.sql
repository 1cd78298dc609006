create function close_restaurant(restaurant_id bigint, reason text)
returns void
language sql
as $$
    select platform.require('restaurant.write');
    select platform.write_row(
        'restaurant.restaurant', platform.visible('restaurant.restaurant', restaurant_id),
        jsonb_build_object('status', 'CLOSED', 'close_reason', nullif(btrim(reason), ''))
    );
$$;

comment on function close_restaurant is 'Closes a restaurant for good.';

grant execute on function close_restaurant to vitrina_staff;
