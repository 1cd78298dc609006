create function ordering.is_fiscalized_externally(sent ordering."order")
returns boolean
language plpgsql stable
as $$
begin
    return (
        select p.issuer = 'YOOKASSA' and t.prints_cheque is not false
        from payment.payment p
        left join iiko_import.external_payment_type t
            on (t.restaurant_id, t.id) = (sent.restaurant_id, sent.iiko_payment_type_id)
        where p.id = sent.payment_id
    );
end;
$$;

comment on function ordering.is_fiscalized_externally is
'Whether the till must be told not to print a second receipt. Null for an order that is paid on receipt.';
