create view orders with (security_invoker) as
select
    o.id,
    o.restaurant_id,
    o.status,
    nullif(o.failure_code, 'CANCELLED') as failure_code,
    ordering.failure_text(o) as failure_message,
    c.iiko_error,
    ordering.needs_attention(o) as needs_attention,
    o.kitchen_status,
    o.kitchen_number,
    o.iiko_order_id,
    o.service,
    c.name,
    c.phone,
    c.address,
    c.comment,
    o.payment_kind,
    o.payment_name,
    (ordering.shown_payment(o)).status as payment_status,
    (ordering.shown_payment(o)).payments as payments,
    case when o.status = 'AWAITING_PAYMENT' then o.send_by end as pay_by,
    ordering.subtotal(o) as subtotal,
    platform.minor_units(o.discount) as discount,
    platform.minor_units(o.fee) as fee,
    ordering.shown_adjustments(o.id) as adjustments,
    platform.minor_units(o.total) as total,
    platform.minor_units(o.kitchen_total) as kitchen_total,
    o.currency,
    ordering.shown_lines(o.id) as lines,
    o.is_adults_only,
    (
        select m.status from notification.message as m
        where m.order_id = o.id
    ) as sms_status,
    o.expected_minutes,
    o.due_at,
    r.timezone,
    platform.minor_units(o.change_from) as change_from,
    o.cutlery,
    o.placed_at,
    o.send_by,
    o.status_at,
    (select restaurant.titles()) ->> r.id::text as restaurant_name,
    (
        select
            jsonb_agg(
                jsonb_build_object('status', h.status, 'at', h.heard_at)
                order by h.heard_at asc, s.rank asc nulls first, h.status desc
            )
        from (
            values
            ('SENDING', o.placed_at),
            (case when o.failure_code is not null then o.status end, o.status_at)
            union all
            select
                k.key as status,
                k.value::timestamptz as heard_at
            from jsonb_each_text(o.reached_at) as k
        ) as h (status, heard_at)
        left join ordering.kitchen_stage as s on h.status = s.status
        where h.status is not null
    ) as history,
    -- The first two terms let order_troubled_idx answer the count that every open page asks for.
    o.placed_at > now() - interval '10 days'
    and (o.failure_code is not null or o.has_cancel_failed or o.kitchen_total <> o.total)
    and (o.failure_code is not null or o.has_cancel_failed or ordering.total_differs(o))
    and coalesce(o.due_at, o.placed_at) > now() - interval '3 days'
    and (
        ordering.needs_attention(o) or exists (
            select from notification.notice as n
            where
                n.user_id = platform.context('user_id')::bigint and n.read_at is null and n.topic in (
                    'order ' || o.id, 'found order ' || o.id, 'uncancelled order ' || o.id,
                    'total of order ' || o.id
                )
        )
    ) as is_flagged,
    ordering.refused_items(o) as refused_items,
    ordering.total_differs(o) as total_differs,
    ordering.cancel_status(o) as cancel_status,
    ordering.can_cancel(o, 'STAFF') as can_cancel,
    o.cancel_asked_by,
    c.cancel_reason,
    o.has_cancel_failed as is_cancel_refused,
    c.cancel_error,
    ordering.shown_status(o) as progress,
    o.till_check_id is not null as is_test
from ordering."order" as o
-- In a WHERE, the permission would keep the planner from dropping the last join from a count.
inner join restaurant.restaurant as r on o.restaurant_id = r.id and platform.require('orders.read')
left join ordering.contact as c on o.id = c.order_id;

comment on view orders is
'Orders, newest first, with their lines and their guests'' contacts. Fields are as in the guest API. '
'needs_attention: it has failed, but a kitchen has it or may have it. is_flagged: it was placed or due '
'within 3 days, and needs attention or has a notice that the caller has not read. iiko_error: iiko''s own '
'words, or the terminal group that it gives the address to. is_test: a till check placed it. history: '
'[{status, at}].';

grant select on orders to vitrina_staff;
