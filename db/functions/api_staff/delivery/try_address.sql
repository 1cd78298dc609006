create function try_address(restaurant_id bigint, address jsonb, subtotal bigint)
returns ordering.tried_address_json
language sql
as $$
    select platform.require('sync.run');
    select ordering.try_address(platform.visible('restaurant.restaurant', restaurant_id), address, subtotal);
$$;

comment on function try_address is
'What a guest with this address, or only a latitude and longitude, is told now. Ask again while pending.';

grant execute on function try_address to vitrina_staff;
