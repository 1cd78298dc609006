create function check_till(restaurant_id bigint, phone text default null)
returns bigint
language sql
as $$
    select platform.require('restaurant.write'), platform.require('orders.read');
    select case
        when platform.is_repeat(row(restaurant_id, phone)) then platform.kept_reply()::bigint
        else platform.keep_reply(
            ordering.start_till_check(platform.visible('restaurant.restaurant', restaurant_id), phone)
        )
    end;
$$;

comment on function check_till is
'Sends marked test orders to a restaurant''s till, and cancels them. Gives the id in "till_checks".';

grant execute on function check_till to vitrina_staff;
