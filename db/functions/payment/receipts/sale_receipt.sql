create function payment.sale_receipt(paying payment.payment)
returns jsonb
language plpgsql stable
as $$
begin
    return payment.receipt_data(
        paying, array(select l from payment.line l where l.payment_id = paying.id), 'full_prepayment'
    );
end;
$$;

comment on function payment.sale_receipt is 'The receipt that goes with a new payment.';
