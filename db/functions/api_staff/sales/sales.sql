create view sales with (security_invoker) as
select
    d.scope_id as restaurant_id,
    d.day,
    d.orders,
    d.revenue,
    round(d.revenue::numeric / nullif(d.orders, 0))::bigint as average_bill,
    d.discounts,
    d.fees,
    d.refunds,
    d.failures,
    d.cancellations,
    d.currency
-- With no condition inside this union, a filter or an order of the caller's reaches the tally's indexes.
from (
    select
        *,
        true as is_stored
    from reporting.tally
    union all
    select
        *,
        false as is_stored
    from reporting.uncounted_days()
) as d
where
    platform.require('sales.read')
    and d.scope = 'RESTAURANT' and d.subject = 'ALL' and not d.is_month
    and d.orders + d.failures + d.cancellations <> 0
    and not (d.is_stored and (d.scope_id, d.day, d.currency) in (
        select
            u.scope_id,
            u.day,
            u.currency
        from reporting.uncounted_days() as u
    ));

comment on view sales is
'Each restaurant''s local days, up to now. Revenue is in kopecks, with fees, less discounts and refunds.';

grant select on sales to vitrina_staff;
