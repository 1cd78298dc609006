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
'Refunds lines, as [{position, quantity}], or all that is left. Gives the refund''s id. Positions are '
'those of the payment''s unrefunded_lines, and without a quantity all that is left of the line is '
'refunded. If expected_refundable is out of date, it is 409 REFUNDED_MEANWHILE. Other refusals are '
'NOT_REFUNDABLE, NO_RECEIPT_ADDRESS, SHOP_FORGOTTEN, REFUND_TOO_LARGE and REFUND_TOO_SMALL.';

grant execute on function refund_payment to vitrina_staff;
