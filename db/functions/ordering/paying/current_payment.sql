create function ordering.current_payment(sent ordering."order")
returns payment.payment
language plpgsql stable
as $$
begin
    return (
        select p from payment.payment p where p.order_id = sent.id
        order by p.id = sent.payment_id desc nulls last,
            p.paid_amount is not null and (sent.status <> 'AWAITING_PAYMENT' or payment.is_undecided(p)) desc,
            p.method = sent.payment_method desc, p.id desc
        limit 1
    );
end;
$$;

comment on function ordering.current_payment is
'The payment that speaks for an order: the one that paid it, or else the guest''s last attempt.';

grant execute on function ordering.current_payment to vitrina_staff, vitrina_guest;
