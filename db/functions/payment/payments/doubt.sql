create view payment.doubt (payment_id, code, since) as
select
    p.id,
    case when p.order_id is null then 'NO_ORDER' else 'UNDECIDED' end as code,
    p.status_at
from payment.payment as p
where payment.is_undecided(p) and (p.order_id is null or p.is_in_doubt)
union all
select
    p.id,
    'REFUND_FAILED' as code,
    p.wanted_at
from payment.payment as p
where
    p.id in (
        select r.payment_id from payment.refund as r
        where r.status = 'CANCELLED' and r.origin = 'AUTOMATIC'
    )
    and (select payment.shown_status(p)) = 'REFUND_DELAYED'
union all
select
    p.id,
    'COOKED_UNPAID' as code,
    p.wanted_at
from payment.payment as p
where p.is_owed
union all
select
    p.id,
    'HOLD_LOST' as code,
    p.status_at
from payment.payment as p
where p.wanted = 'KEEP' and p.status = 'CANCELLED'
union all
select
    p.id,
    'STUCK' as code,
    min(c.begins_at) as since
from payment.call as c inner join payment.payment as p on c.payment_id = p.id
where
    c.error is not null and c.begins_at < now() - interval '5 minutes'
    or p.status = 'HELD' and p.error is not null and p.wanted_at < now() - interval '5 minutes'
group by p.id;

comment on view payment.doubt is 'The payments that need a person, and why.';
