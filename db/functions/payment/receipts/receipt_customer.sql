create function payment.receipt_customer(paying payment.payment)
returns jsonb
language plpgsql stable
as $$
begin
    return (
        select case
            when p.email is null and p.phone is not null then jsonb_build_object('phone', p.phone)
            when coalesce(p.email, t.fallback_email) is not null
                then jsonb_build_object('email', coalesce(p.email, t.fallback_email))
        end
        from payment.terms_of_payment(paying) t left join payment.payer p on p.payment_id = paying.id
    );
end;
$$;

comment on function payment.receipt_customer is 'Where a payment''s receipts go. Null if there is nowhere.';
