create function refund_payment(
    payment_id bigint, reason text, lines jsonb default null, expected_refundable bigint default null
)
returns bigint
language sql
as $$
    select platform.require('orders.refund');
    select case
        when platform.is_repeat(row(payment_id, reason, lines)) then platform.kept_reply()::bigint
        else platform.keep_reply(payment.make_refund(
            platform.visible('payment.payment', payment_id), reason, lines, expected_refundable
        ))
    end;
$$;

comment on function refund_payment is
'Refunds lines, as [{position, quantity}], or all that is left. Gives the refund''s id.';

grant execute on function refund_payment to vitrina_staff;
