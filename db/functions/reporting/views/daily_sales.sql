create view reporting.daily_sales as
select
    restaurant_id,
    day,
    currency,
    count(*) filter (where outcome = 'SOLD') as orders,
    coalesce(sum(total - refunds) filter (where outcome = 'SOLD'), 0)::bigint as revenue,
    coalesce(sum(discount) filter (where outcome = 'SOLD'), 0)::bigint as discounts,
    coalesce(sum(fee) filter (where outcome = 'SOLD'), 0)::bigint as fees,
    coalesce(sum(refunds) filter (where outcome = 'SOLD'), 0)::bigint as refunds,
    count(*) filter (where outcome = 'FAILED') as failures,
    count(*) filter (where outcome = 'CANCELLED') as cancellations
from reporting.orders
where outcome <> 'OPEN'
group by restaurant_id, day, currency;

comment on view reporting.daily_sales is
'Each restaurant''s local days, counted from orders. Money is in kopecks.';
comment on column reporting.daily_sales.orders is 'Those that are SOLD.';
comment on column reporting.daily_sales.revenue is 'Their totals, with fees, less discounts and refunds.';

grant select on reporting.daily_sales to vitrina_reporter;
