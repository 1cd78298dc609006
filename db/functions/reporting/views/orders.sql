create view reporting.orders as
select
    o.id as order_id,
    o.restaurant_id,
    o.placed_at,
    (o.placed_at at time zone coalesce(r.timezone, 'UTC'))::date as day,
    date_part('hour', o.placed_at at time zone coalesce(r.timezone, 'UTC'))::integer as hour,
    o.due_at,
    o.service,
    o.payment_kind,
    o.status,
    case
        when o.kitchen_status = 'COMPLETED' then 'SOLD'
        when o.status in ('FAILED', 'CANCELLED') then o.status
        when o.kitchen_status is not null then 'SOLD'
        else 'OPEN'
    end as outcome,
    o.failure_code,
    o.currency,
    (o.total * 100)::bigint as total,
    (o.discount * 100)::bigint as discount,
    (o.fee * 100)::bigint as fee,
    case
        when o.payment_id is null then 0
        else (
            select (coalesce(sum(f.amount), 0) * 100)::bigint from payment.refund as f
            where f.payment_id = o.payment_id and f.status = 'SUCCEEDED'
        )
    end as refunds,
    o.iiko_order_id
from ordering."order" as o
inner join restaurant.restaurant as r on o.restaurant_id = r.id
where o.till_check_id is null;

comment on view reporting.orders is 'Every guest''s order, without the guest. Money is in kopecks.';
comment on column reporting.orders.day is 'When it was placed, by the restaurant''s clock.';
comment on column reporting.orders.hour is 'When it was placed, 0 to 23, by the restaurant''s clock.';
comment on column reporting.orders.due_at is 'When a pre-order is handed over. Null means at once.';
comment on column reporting.orders.outcome is 'SOLD, FAILED, CANCELLED, or OPEN until a till has it.';
comment on column reporting.orders.total is
'What the guest pays: the lines, less the discount, plus the fee.';
comment on column reporting.orders.refunds is 'What has gone back of its online payment.';

grant select on reporting.orders to vitrina_reporter;
