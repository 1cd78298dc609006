grant usage on schema payment to vitrina_staff, vitrina_guest;

grant select (
    id, legal_entity_id, account, retired_at, asked_at, is_refused, is_test, methods, has_receipts,
    receipt_provider
)
on payment.shop to vitrina_staff;
create policy staff_read on payment.shop for select to vitrina_staff
using (legal_entity_id in (select e.id from franchise.legal_entity as e));

-- Whoever sees an order sees its payments, by a policy in ordering.
grant select on payment.payment, payment.refund to vitrina_staff, vitrina_guest;
create policy without_order on payment.payment for select to vitrina_staff
using (
    order_id is null and (select platform.may('orders.read'))
    and shop_id in (select s.id from payment.shop as s)
);
create policy with_payment on payment.refund for select to vitrina_staff, vitrina_guest
using (exists (
    select 1 from payment.payment as p
    where p.id = payment_id
));
