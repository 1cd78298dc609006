create view payment.receipt (payment_id, refund_id, kind, status, since, error) with (security_invoker) as
select
    p.id,
    null::bigint as refund_id,
    'SALE' as kind,
    replace(upper(coalesce(p.receipt_registration, 'missing')), 'CANCELED', 'FAILED') as status,
    p.status_at,
    null as error
from payment.payment as p
where
    p.issuer = 'YOOKASSA'
    and (p.status = 'PAID' or p.status = 'HELD' and p.receipt_registration is not null)
union all
select
    c.payment_id,
    null as refund_id,
    'CLOSING' as kind,
    c.status,
    c.status_at,
    c.error
from payment.closing_receipt as c
union all
select
    r.payment_id,
    r.id as refund_id,
    'REFUND' as kind,
    replace(upper(r.receipt_registration), 'CANCELED', 'FAILED') as status,
    r.status_at,
    null as error
from payment.refund as r
where r.status = 'SUCCEEDED' and r.receipt_registration is not null;

comment on view payment.receipt is 'The receipts that YooKassa has issued, or is to issue, for each payment.';

grant select on payment.receipt to vitrina_staff;
