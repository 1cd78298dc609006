create view api_guest.orders with (security_invoker) as
select
    o.id,
    o.status,
    o.status in ('COMPLETED', 'CANCELLED', 'FAILED') as is_final,
    nullif(o.failure_code, 'CANCELLED') as failure_code,
    ordering.failure_text(o) as failure_message,
    o.kitchen_status,
    o.kitchen_number,
    r.slug as restaurant,
    r.name as restaurant_name,
    r.address as restaurant_address,
    r.phone as restaurant_phone,
    o.service,
    c.name,
    c.address,
    c.comment,
    o.iiko_payment_type_id as payment_type_id,
    o.payment_kind,
    o.payment_name,
    (paid.shown).status as payment_status,
    (paid.shown).payments as payments,
    case when o.status = 'AWAITING_PAYMENT' then o.send_by end as pay_by,
    (paid.shown).url as payment_url,
    o.payment_method,
    ordering.subtotal(o) as subtotal,
    platform.minor_units(o.discount) as discount,
    platform.minor_units(o.fee) as fee,
    ordering.shown_adjustments(o.id) as adjustments,
    platform.minor_units(o.total) as total,
    platform.minor_units(o.kitchen_total) as kitchen_total,
    o.currency,
    ordering.shown_lines(o.id) as lines,
    o.is_adults_only,
    o.expected_minutes,
    o.due_at,
    r.timezone,
    platform.minor_units(o.change_from) as change_from,
    o.cutlery,
    o.placed_at,
    o.send_by,
    o.status_at,
    ordering.refused_items(o) as refused_items,
    ordering.total_differs(o) as total_differs,
    o.idempotency_key,
    ordering.shown_status(o) as progress,
    ordering.can_cancel(o, 'GUEST') as can_cancel,
    ordering.cancel_status(o) as cancel_status,
    o.cancel_asked_by,
    c.cancel_reason,
    ordering.is_followed(o) or (paid.shown).is_moving is true as is_followed,
    ordering.is_safe_to_repeat(o) as is_safe_to_repeat
from ordering."order" as o
inner join restaurant.restaurant as r on o.restaurant_id = r.id
left join ordering.contact as c on o.id = c.order_id
-- The limit has it worked out once for its four fields, and not at all where none is read.
cross join lateral (select ordering.shown_payment(o) as shown limit 1) as paid -- noqa: ST05, AM09
-- Asked apart from the rows, so that an ended session is refused even where there are none.
where
    (select customer.current_guest_id()) is not null
    and o.customer_id = (select customer.current_guest_id())
order by o.id desc;

comment on view api_guest.orders is 'The signed-in guest''s orders, newest first, each with its status now.';

grant select on api_guest.orders to vitrina_guest;
