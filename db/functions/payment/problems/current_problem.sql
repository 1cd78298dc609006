create view payment.current_problem (payment_id, kind, code, subject) as
select
    d.payment_id,
    'MONEY' as kind,
    d.code,
    d.payment_id::text as subject
from payment.doubt as d
union all
select
    r.payment_id,
    'MONEY' as kind,
    'STAFF_REFUND_FAILED' as code,
    r.id::text as subject
from payment.refund as r
where
    r.status = 'CANCELLED' and r.origin = 'STAFF' and not exists (
        select from payment.refund as later
        where later.payment_id = r.payment_id and later.id > r.id and later.amount >= r.amount
    )
union all
select
    p.id,
    'RECEIPT' as kind,
    case
        when p.receipt_registration is null then 'SALE_RECEIPT_MISSING'
        else 'SALE_RECEIPT_FAILED'
    end as code,
    p.id::text as subject
from payment.payment as p
where
    p.issuer = 'YOOKASSA' and p.status = 'PAID' and p.receipt_registration is distinct from 'succeeded'
    and not payment.is_receipt_awaited(p.receipt_registration, p.status_at)
union all
select
    r.payment_id,
    'RECEIPT' as kind,
    'REFUND_RECEIPT_FAILED' as code,
    r.id::text as subject
from payment.refund as r
where
    r.status = 'SUCCEEDED' and r.receipt_registration <> 'succeeded'
    and not payment.is_receipt_awaited(r.receipt_registration, r.status_at)
union all
select
    p.id,
    'RECEIPT' as kind,
    'LINES_LOST' as code,
    p.id::text as subject
from payment.payment as p
where
    p.order_id is null and p.status = 'PAID' and p.wanted = 'KEEP' and p.receipt_registration is not null
    and payment.refundable(p) > 0
union all
select
    c.payment_id,
    'RECEIPT' as kind,
    case when c.status = 'AWAITED' then 'NO_HANDOVER' else 'CLOSING_RECEIPT_FAILED' end as code,
    c.payment_id || ' ' || c.sends as subject
from payment.closing_receipt as c
inner join payment.payment as p on c.payment_id = p.id
where
    c.status <> 'SUCCEEDED' and case c.status
        when 'AWAITED' then p.handover_by < now()
        when 'SENDING' then c.status_at < now() - interval '1 hour'
        else not payment.is_receipt_awaited(lower(c.status), c.status_at)
    end;

comment on view payment.current_problem is 'What is wrong with each payment''s money or receipts right now.';
