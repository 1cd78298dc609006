create function pause_ordering(restaurant_id bigint, minutes integer)
returns timestamptz
language sql
as $$
    select platform.require('orders.pause');
    select ordering.pause(platform.visible('restaurant.restaurant', restaurant_id), minutes);
$$;

comment on function pause_ordering is 'Takes no new orders for some minutes, and gives the end. 0 resumes.';

grant execute on function pause_ordering to vitrina_staff;
