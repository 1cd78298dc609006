create view ordering.online_payment with (security_invoker) as
select
    s.restaurant_id,
    s.online_payment_type_id as type_id,
    t.name,
    shop.id as shop_id,
    shop.is_test,
    payment.offered_methods(shop.methods) as methods,
    case
        when shop.id is null then 'NO_SHOP'
        when shop.is_refused then 'SHOP_REFUSED'
        when shop.is_test and not s.allows_test_payments then 'TEST_SHOP'
        when t.id is null then 'NO_PAYMENT_TYPE'
        when receipts.obstacle is not null then receipts.obstacle
        when
            not t.prints_cheque and (not shop.has_receipts or receipts.chosen_issuer = 'TILL')
            then 'NO_RECEIPT'
    end as obstacle,
    receipts.needs_email
from ordering.restaurant_setting as s
inner join restaurant.restaurant as r on s.restaurant_id = r.id
inner join franchise.iiko_connection as c on r.iiko_connection_id = c.id
inner join payment.receipt_terms as receipts on c.legal_entity_id = receipts.legal_entity_id
left join payment.shop as shop on receipts.shop_id = shop.id
left join iiko_import.external_payment_type as t
    on (s.restaurant_id, s.online_payment_type_id) = (t.restaurant_id, t.id)
where s.online_payment_type_id is not null;

comment on view ordering.online_payment is
'The restaurants that are set to be paid online: into which shop, and what prevents it, if anything.';

grant select on ordering.online_payment to vitrina_staff;
