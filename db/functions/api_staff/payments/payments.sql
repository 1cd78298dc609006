create view payments with (security_invoker) as
select
    p.id,
    p.order_id,
    s.legal_entity_id,
    payment.shown_status(p) as status,
    p.paid_with,
    platform.minor_units(coalesce(p.paid_amount, p.amount)) as amount,
    platform.minor_units(payment.refundable(p)) as refundable,
    p.currency,
    payment.is_refundable(p) as is_refundable,
    ordering.needs_decision(o, p) as needs_decision,
    p.is_test is true as is_test,
    p.yookassa_id,
    p.error,
    p.created_at,
    p.issuer,
    to_jsonb(array(
        select
            jsonb_build_object(
                'position', l.position, 'name', l.name, 'quantity', trim_scale(l.quantity), 'unit', l.unit,
                'total', platform.minor_units(l.total)
            )
        from unnest(payment.unrefunded_lines(p.id)) as l
    )) as unrefunded_lines,
    to_jsonb(array(
        select
            jsonb_build_object(
                'id', r.id, 'amount', platform.minor_units(r.amount), 'status', e.status, 'origin', r.origin,
                'reason', r.reason, 'error', r.cancel_reason, 'created_at', r.created_at,
                'created_by', case
                    when r.is_by_head_office and not platform.is_in_scope(null) then 'head office'
                    else r.created_by
                end,
                'lines', array(
                    select
                        jsonb_build_object(
                            'name', l.name, 'quantity', trim_scale(x.quantity), 'unit', l.unit
                        )
                    from payment.refund_line as x
                    inner join payment.line as l on l.payment_id = p.id and x.position = l.position
                    where x.refund_id = r.id
                    order by x.position
                )
            )
        from payment.refund as r
        inner join payment.entry as e on e.payment_id = p.id and r.id = e.refund_id
        where r.payment_id = p.id
        order by r.id
    )) as refunds,
    coalesce((
        select
            jsonb_agg(
                jsonb_build_object(
                    'kind', c.kind, 'status', c.status, 'refund_id', c.refund_id, 'error', c.error
                )
                order by c.refund_id asc nulls first, c.kind desc
            )
        from payment.receipt as c
        where c.payment_id = p.id
    ), '[]') as receipts
from payment.payment as p
-- In a WHERE, the permission would keep the planner from dropping the last join from a count.
inner join payment.shop as s on p.shop_id = s.id and platform.require('orders.read')
left join ordering."order" as o on p.order_id = o.id;

comment on view payments is 'Each attempt to pay online, with its refunds and its receipts from YooKassa.';

grant select on payments to vitrina_staff;
