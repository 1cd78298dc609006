create function ordering.pause(of_restaurant bigint, minutes integer)
returns timestamptz
language sql security definer
set search_path = ''
as $$
    select platform.invalid('minutes', 'INVALID_VALUE.pause')
    where minutes between 0 and 1440 is not true;
    select ordering.lock_setting(of_restaurant);

    update ordering.restaurant_setting s set paused_until = now() + make_interval(mins => nullif(minutes, 0))
    where s.restaurant_id = of_restaurant
    returning s.paused_until;
$$;

comment on function ordering.pause is 'Takes no new orders for a time. Those already placed go on.';

grant execute on function ordering.pause to vitrina_staff;
