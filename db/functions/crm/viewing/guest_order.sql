create view crm.guest_order as
select
    o.customer_id as guest_id,
    s.order_id,
    s.restaurant_id,
    s.placed_at,
    s.status,
    s.outcome = 'SOLD' as is_sold,
    s.currency,
    s.total,
    s.refunds,
    s.day
from ordering."order" as o
inner join reporting.orders as s on o.id = s.order_id
where o.customer_id is not null and not o.awaits_erasure;

comment on view crm.guest_order is 'The orders of each guest, judged as the sales reports judge them.';
