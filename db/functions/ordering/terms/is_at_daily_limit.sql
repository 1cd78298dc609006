create function ordering.is_at_daily_limit(of_restaurant bigint)
returns boolean
language plpgsql stable
as $$
begin
    return platform.setting_value('restaurant_daily_orders')::integer <= (
        select count(*) from ordering.recent_orders(of_restaurant) o
        -- Only what a till has or may have, or a guest could close a restaurant with failures.
        where (o.failure_code is null or o.failure_code = 'UNCONFIRMED' or o.kitchen_status is not null)
            and o.till_check_id is null and not o.awaits_payment
    );
end;
$$;

comment on function ordering.is_at_daily_limit is 'Whether a till has been sent all that it may be in a day.';
