create view sales with (security_invoker) as
with uncounted as materialized (
    select * from reporting.uncounted_days()
),

counted as not materialized (
    select * from reporting.tally
    where scope = 'RESTAURANT' and subject = 'ALL' and not is_month
),

days as (
    select
        t.scope_id as restaurant_id,
        t.day,
        t.currency collate "default" as currency,
        t.orders + coalesce(u.orders, 0) as orders,
        t.revenue + coalesce(u.revenue, 0) as revenue,
        t.discounts + coalesce(u.discounts, 0) as discounts,
        t.fees + coalesce(u.fees, 0) as fees,
        t.refunds + coalesce(u.refunds, 0) as refunds,
        t.failures + coalesce(u.failures, 0) as failures,
        t.cancellations + coalesce(u.cancellations, 0) as cancellations
    from counted as t
    left join uncounted as u on t.scope_id = u.restaurant_id and t.day = u.day and t.currency = u.currency
    union all
    select
        u.restaurant_id,
        u.day,
        u.currency,
        u.orders,
        u.revenue,
        u.discounts,
        u.fees,
        u.refunds,
        u.failures,
        u.cancellations
    from uncounted as u
    where not exists (
        select from counted as t
        where t.scope_id = u.restaurant_id and t.day = u.day and t.currency = u.currency
    )
)

select
    restaurant_id,
    day,
    orders,
    revenue,
    round(revenue::numeric / nullif(orders, 0))::bigint as average_bill,
    discounts,
    fees,
    refunds,
    failures,
    cancellations,
    currency
from days
where platform.require('sales.read') and orders + failures + cancellations > 0;

comment on view sales is
'Each restaurant''s local days, up to this moment. Revenue is in kopecks, with fees, less discounts and refunds.';

grant select on sales to vitrina_staff;
