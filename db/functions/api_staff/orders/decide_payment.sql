create function decide_payment(payment_id bigint, decision text)
returns void
language sql
as $$
    select platform.require('orders.refund');
    select ordering.decide_payment(platform.visible('payment.payment', payment_id), decision);
$$;

comment on function decide_payment is
'Says to KEEP or RETURN money whose order''s fate is unknown. It cannot be undone.';

grant execute on function decide_payment to vitrina_staff;
