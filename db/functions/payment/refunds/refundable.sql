create function payment.refundable(paying payment.payment)
returns numeric
language plpgsql stable
as $$
begin
    return (
        select case when paying.status = 'PAID' then paying.paid_amount - coalesce(sum(r.amount), 0) else 0 end
        from payment.refund r where r.payment_id = paying.id and r.status <> 'CANCELLED'
    );
end;
$$;

comment on function payment.refundable is 'What was paid, and is neither refunded nor being refunded.';

grant execute on function payment.refundable to vitrina_staff;
