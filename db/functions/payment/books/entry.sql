create view payment.entry with (security_invoker) as
select
    'PAYMENT' as kind,
    p.id as payment_id,
    null::bigint as refund_id,
    p.shop_id,
    p.order_id,
    p.booked_at,
    p.created_at,
    p.status_at,
    case when p.status = 'CANCELLED' then 'RELEASED' else p.status end as status,
    p.status = 'PAID' as is_done,
    p.paid_amount::numeric as amount,
    p.currency,
    p.paid_with,
    p.is_test is true as is_test,
    p.yookassa_id,
    null::text as origin,
    null::text as reason
from payment.payment as p
where p.paid_amount is not null
union all
select
    'REFUND' as kind,
    r.payment_id,
    r.id as refund_id,
    p.shop_id,
    p.order_id,
    r.created_at as booked_at,
    r.created_at,
    r.status_at,
    case r.status
        when 'SUCCEEDED' then 'REFUNDED'
        when 'CANCELLED' then 'FAILED'
        else 'REFUNDING'
    end as status,
    r.status = 'SUCCEEDED' as is_done,
    -r.amount as amount,
    p.currency,
    p.paid_with,
    p.is_test is true as is_test,
    r.yookassa_id,
    r.origin,
    r.reason
from payment.refund as r
inner join payment.payment as p on r.payment_id = p.id;

comment on view payment.entry is 'The books: each payment that has had money, and each refund, below zero.';

grant select on payment.entry to vitrina_staff;
