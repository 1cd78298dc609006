create view ordering.outage_metric (name, labels, value) as
select
    'vitrina_ordering_outages' as name,
    jsonb_build_object('reason', r.reason) as labels,
    count(c.restaurant_id)::numeric as value
from
    unnest(array[
        'NO_CONNECTION', 'NO_FEE_PRICE', 'NO_ORDER_TYPE', 'NO_PAYMENT_TYPE', 'DAILY_LIMIT',
        'WORKER_DOWN', 'IIKO_DOWN', 'TILL_ASLEEP', 'TILL_OFFLINE'
    ]) as r (reason)
left join ordering.closure as c on r.reason = c.reason and not c.is_over
group by r.reason;

comment on view ordering.outage_metric is 'What /metrics shows of restaurants that cannot take orders.';
