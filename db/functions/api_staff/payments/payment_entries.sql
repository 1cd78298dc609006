create view payment_entries with (security_invoker) as
select
    e.kind,
    e.payment_id,
    e.refund_id,
    e.booked_at,
    s.legal_entity_id,
    l.name as legal_entity_name,
    e.order_id,
    -- Subqueries, which are run only for the rows of a page.
    (
        select o.restaurant_id from ordering."order" as o
        where o.id = e.order_id
    ) as restaurant_id,
    (
        select (select restaurant.titles()) ->> o.restaurant_id::text from ordering."order" as o
        where o.id = e.order_id
    ) as restaurant_name,
    e.status,
    platform.minor_units(e.amount) as amount,
    e.currency,
    e.paid_with,
    e.is_test,
    e.yookassa_id,
    e.origin,
    e.reason
from payment.entry as e
left join payment.shop as s on e.shop_id = s.id
left join franchise.legal_entity as l on s.legal_entity_id = l.id
where platform.require('orders.read');

comment on view payment_entries is
'The books: each payment that has had money, and each refund, below zero. Filter it by legal_entity_id '
'and booked_at, since a longer period takes longer.';

grant select on payment_entries to vitrina_staff;
