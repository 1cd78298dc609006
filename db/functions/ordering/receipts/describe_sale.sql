create function ordering.describe_sale(sent ordering."order", of_payment bigint)
returns void
language plpgsql
as $$
begin
    perform payment.describe_sale(
        of_payment, ordering.sold_lines(sent), c.email, c.phone,
        coalesce(sent.due_at, now()) + interval '1 day', t.prints_cheque
    )
    from ordering.contact c
    left join iiko_import.external_payment_type t
        on (t.restaurant_id, t.id) = (sent.restaurant_id, sent.iiko_payment_type_id)
    where c.order_id = sent.id;
end;
$$;

comment on function ordering.describe_sale is 'Tells a new payment what its receipts and refunds will need.';
