create function ordering.iiko_cheque(sent ordering."order", guest ordering.contact)
returns jsonb
language plpgsql stable
as $$
begin
    return (
        select jsonb_build_object(
            'needReceipt', false, 'isInternetPayment', true, 'email', guest.email,
            'phone', case when guest.email is null then guest.phone end
        )
        from payment.payment p where p.id = sent.payment_id and p.issuer = 'TILL'
    );
end;
$$;

comment on function ordering.iiko_cheque is
'Where a till sends the receipt of an online payment, if it issues it.';
