create function update_restaurant(
    restaurant_id bigint, version integer, changes restaurant.restaurant_fields_json
)
returns void
language sql
as $$
    select platform.require('restaurant.write');
    select restaurant.update_details(
        platform.lock_at_version('restaurant.restaurant', restaurant_id, version), changes
    );
$$;

comment on function update_restaurant is 'Sets the fields given, at its version. Null clears one.';

grant execute on function update_restaurant to vitrina_staff;
