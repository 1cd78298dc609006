create view payment_problems with (security_invoker) as
select
    x.id,
    s.legal_entity_id,
    l.name as legal_entity_name,
    x.payment_id,
    p.order_id,
    x.kind,
    x.code,
    platform.say('PROBLEM.' || lower(x.code), x.params) as message,
    platform.minor_units(coalesce(p.paid_amount, p.amount)) as amount,
    case when x.kind = 'DIFFERENCE' then x.subject else p.yookassa_id end as yookassa_id,
    x.found_at,
    x.dismissed_at,
    x.note,
    payment.is_dismissible(x) as is_dismissible,
    ordering.needs_decision(o, p) is true as needs_decision,
    x.dismissed_at is null and c.status in ('AWAITED', 'FAILED') is true as can_send_closing_receipt
from payment.problem as x
inner join payment.shop as s on x.shop_id = s.id
inner join franchise.legal_entity as l on s.legal_entity_id = l.id
left join payment.payment as p on x.payment_id = p.id
left join ordering."order" as o on p.order_id = o.id
left join payment.closing_receipt as c
    on x.payment_id = c.payment_id and x.code in ('NO_HANDOVER', 'CLOSING_RECEIPT_FAILED')
where platform.require('orders.read')
order by x.id desc;

comment on view payment_problems is
'Money in doubt, failed receipts and differences from YooKassa''s lists. An open one has no dismissed_at. '
'The kind is MONEY, RECEIPT or DIFFERENCE, and "message" says what to do.';

grant select on payment_problems to vitrina_staff;
