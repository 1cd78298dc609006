create function reporting.uncounted_days()
returns setof reporting.tally
language sql stable security definer rows 100
set search_path = ''
as $$
    select u.restaurant_id, 0::bigint, u.revenue + coalesce(t.revenue, 0), u.bills + coalesce(t.bills, 0),
        u.discounts + coalesce(t.discounts, 0), u.fees + coalesce(t.fees, 0),
        u.refunds + coalesce(t.refunds, 0), u.day, u.orders + coalesce(t.orders, 0),
        u.failures + coalesce(t.failures, 0), u.cancellations + coalesce(t.cancellations, 0),
        false, 'RESTAURANT', 'ALL', u.currency, 0
    from (
        select restaurant_id, currency, day, sum(orders) as orders, sum(revenue) as revenue,
            sum(bills) as bills, sum(discounts) as discounts, sum(fees) as fees, sum(refunds) as refunds,
            sum(failures) as failures, sum(cancellations) as cancellations
        from reporting.uncounted('ALL', reporting.restaurants_in_scope())
        group by restaurant_id, currency, day
    ) u
    left join lateral (
        select * from reporting.tally x
        where (x.scope_id, x.is_month, x.scope, x.subject, x.day, x.subject_id, x.currency)
            = (u.restaurant_id, false, 'RESTAURANT', 'ALL', u.day, 0, u.currency)
        limit 1
    ) t on true;
$$;

comment on function reporting.uncounted_days is
'The days of the caller''s restaurants that the tally is behind on, as it will have them.';

grant execute on function reporting.uncounted_days to vitrina_staff;
