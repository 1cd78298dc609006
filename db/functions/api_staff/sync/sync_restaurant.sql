create function sync_restaurant(restaurant_id bigint)
returns timestamptz
language sql
as $$
    select platform.require('sync.run');
    select iiko_import.request_sync(platform.visible('restaurant.restaurant', restaurant_id));
$$;

comment on function sync_restaurant is
'Asks for the menu and stop list now. Runs started after the time returned are the answer.';

grant execute on function sync_restaurant to vitrina_staff;
