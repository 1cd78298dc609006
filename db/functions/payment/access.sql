grant usage on schema payment to vitrina_staff, vitrina_guest;

grant select (
    id, legal_entity_id, account, retired_at, asked_at, is_refused, is_test, methods, has_receipts,
    receipt_provider
)
on payment.shop to vitrina_staff;
create policy staff_read on payment.shop for select to vitrina_staff
using (legal_entity_id in (select e.id from franchise.legal_entity as e));

-- Whoever sees an order sees its payments, by a policy in ordering. Head office's count of
-- them all need not look at each order.
grant select on payment.payment, payment.refund to vitrina_staff, vitrina_guest;
create policy needing_no_order on payment.payment for select to vitrina_staff
using (
    (select platform.may('orders.read')) and (
        (select platform.is_in_scope(null))
        or order_id is null and shop_id in (select s.id from payment.shop as s)
    )
);
create policy with_payment on payment.refund for select to vitrina_staff, vitrina_guest
using (exists (
    select 1 from payment.payment as p
    where p.id = payment_id
));

grant select on payment.line, payment.refund_line, payment.closing_receipt to vitrina_staff;
create policy with_payment on payment.line for select to vitrina_staff
using (exists (
    select 1 from payment.payment as p
    where p.id = payment_id
));
create policy with_payment on payment.closing_receipt for select to vitrina_staff
using (exists (
    select 1 from payment.payment as p
    where p.id = payment_id
));
create policy with_refund on payment.refund_line for select to vitrina_staff
using (exists (
    select 1 from payment.refund as r
    where r.id = refund_id
));

grant select on payment.receipt_setting, payment.reconciliation, payment.problem to vitrina_staff;
create policy staff_read on payment.receipt_setting for select to vitrina_staff
using (legal_entity_id in (select e.id from franchise.legal_entity as e));
create policy staff_read on payment.reconciliation for select to vitrina_staff
using (shop_id in (select s.id from payment.shop as s));
create policy staff_read on payment.problem for select to vitrina_staff
using ((select platform.may('orders.read')) and shop_id in (select s.id from payment.shop as s));
