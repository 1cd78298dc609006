create view ordering.metric (name, labels, value) as
select
    'vitrina_orders' as name,
    jsonb_build_object('status', status) as labels,
    count(*)::numeric as value
from ordering."order"
where placed_at > now() - interval '1 hour' and till_check_id is null
group by status
union all
select
    'vitrina_order_failures' as name,
    jsonb_build_object('code', failure_code) as labels,
    count(*) as value
from ordering."order"
where placed_at > now() - interval '1 hour' and status = 'FAILED' and till_check_id is null
group by failure_code
union all
select
    'vitrina_order_total_mismatches' as name,
    '{}' as labels,
    count(*) as value
from ordering."order" as o
where o.placed_at > now() - interval '1 hour' and ordering.total_differs(o)
union all
select
    'vitrina_order_wait_seconds' as name,
    '{}' as labels,
    coalesce(extract(epoch from now() - min(o.status_at)), 0) as value
from ordering.dispatch as d inner join ordering."order" as o on d.order_id = o.id and not o.awaits_payment
where o.held_until is null
union all
select
    'vitrina_orders_needing_attention' as name,
    '{}' as labels,
    count(*) as value
from ordering."order" as o
where o.followed_until > now() and ordering.needs_attention(o);

comment on view ordering.metric is 'What /metrics shows of orders.';
