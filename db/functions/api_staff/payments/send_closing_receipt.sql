create function send_closing_receipt(payment_id bigint)
returns void
language sql
as $$
    select platform.require('orders.refund');
    select payment.resend_closing(platform.visible('payment.payment', payment_id));
$$;

comment on function send_closing_receipt is
'Sends a closing receipt that has failed, or that waits for a handover which no till has reported.';

grant execute on function send_closing_receipt to vitrina_staff;
