create function reporting.uncounted_days()
returns setof reporting.difference
language sql stable security definer rows 100
set search_path = ''
as $$
    select u.restaurant_id, null::bigint, u.currency, u.day, 'ALL', 0::bigint, sum(u.orders)::bigint,
        sum(u.revenue)::bigint, sum(u.bills)::bigint, sum(u.discounts)::bigint, sum(u.fees)::bigint,
        sum(u.refunds)::bigint, sum(u.failures)::bigint, sum(u.cancellations)::bigint, 0::numeric
    from reporting.uncounted('ALL', reporting.restaurants_in_scope()) u
    group by u.restaurant_id, u.currency, u.day;
$$;

comment on function reporting.uncounted_days is 'What the tally lacks of each day of the caller''s restaurants.';

grant execute on function reporting.uncounted_days to vitrina_staff;
