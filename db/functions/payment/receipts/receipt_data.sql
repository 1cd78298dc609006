create function payment.receipt_data(paying payment.payment, lines payment.line[], mode text)
returns jsonb
language plpgsql stable
as $$
begin
    return (
        select jsonb_build_object(
            'customer', payment.receipt_customer(paying),
            'items', payment.receipt_items(lines, mode, paying.currency),
            'tax_system_code', (payment.terms_of_payment(paying)).tax_system_code
        ) where paying.issuer = 'YOOKASSA'
    );
end;
$$;

comment on function payment.receipt_data is 'A receipt as YooKassa takes it. Null if the till issues them.';
