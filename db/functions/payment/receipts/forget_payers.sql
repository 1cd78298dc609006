create function payment.forget_payers(order_ids bigint[])
returns void
language sql
as $$
    delete from payment.payer x using payment.payment p
    where p.id = x.payment_id and p.order_id = any(order_ids);
$$;

comment on function payment.forget_payers is 'Erases where the receipts of these orders go.';
