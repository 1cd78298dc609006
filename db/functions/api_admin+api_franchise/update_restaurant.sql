create function update_restaurant(restaurant_id bigint, changes restaurant.restaurant_fields_json)
returns void
language sql
as $$
    select platform.require('restaurant.write');
    select restaurant.update_details(platform.visible('restaurant.restaurant', restaurant_id), changes);
$$;

comment on function update_restaurant is 'Sets the fields given. Null clears one.';

grant execute on function update_restaurant to vitrina_staff;
