create view payment.metric (name, labels, value) as
select
    'vitrina_payment_problems' as name,
    jsonb_build_object('kind', k.kind) as labels,
    count(x.id)::numeric as value
from (values ('MONEY'), ('RECEIPT'), ('DIFFERENCE')) as k (kind)
left join payment.problem as x on k.kind = x.kind and x.dismissed_at is null
group by k.kind
union all
select
    'vitrina_payment_doubt_roubles' as name,
    '{}' as labels,
    coalesce(sum(coalesce(p.paid_amount, 0)), 0) as value
from payment.payment as p
where
    p.id in (
        select x.payment_id from payment.problem as x
        where x.kind = 'MONEY' and x.dismissed_at is null
    )
union all
select
    'vitrina_payments' as name,
    jsonb_build_object('status', p.status) as labels,
    count(*) as value
from payment.shop as s
inner join payment.payment as p on s.id = p.shop_id and p.created_at > now() - interval '1 hour'
group by p.status
union all
select
    'vitrina_reconciliation_age_seconds' as name,
    '{}' as labels,
    coalesce(extract(epoch from now() - min(s.checked_until)), 0) as value
from payment.reconciled_shop as s;

comment on view payment.metric is 'What /metrics shows of payments.';
