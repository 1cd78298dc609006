create view ordering.outage_metric (name, labels, value) as
select
    'vitrina_ordering_outages' as name,
    jsonb_build_object('reason', r.reason) as labels,
    count(o.restaurant_id)::numeric as value
from unnest('{TILL_OFFLINE,TILL_ASLEEP,IIKO_DOWN,WORKER_DOWN}'::text[]) as r (reason)
left join ordering.outage as o on r.reason = o.reason
group by r.reason;

comment on view ordering.outage_metric is 'What /metrics shows of restaurants that cannot take orders.';
