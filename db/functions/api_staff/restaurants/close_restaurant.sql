create function close_restaurant(restaurant_id bigint, reason text)
returns void
language sql
as $$
    select platform.require('restaurant.write');
    select restaurant.close(platform.visible('restaurant.restaurant', restaurant_id), reason);
$$;

comment on function close_restaurant is 'Closes a restaurant for good.';

grant execute on function close_restaurant to vitrina_staff;
