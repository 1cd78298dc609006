create function payment.make_refund(
    of_payment bigint, typed_reason text, asked jsonb, expected_refundable bigint
)
returns bigint
language plpgsql security definer
set search_path = ''
as $$
declare
    given_reason text := nullif(btrim(typed_reason, e' \t\r\n\u00a0'), '');
    paying payment.payment;
    refunded numeric;
    lines payment.line[];
    made_id bigint;
begin
    if given_reason is null then
        perform platform.invalid('reason', 'REQUIRED.refund_reason');
    elsif length(given_reason) > 500 then
        perform platform.invalid('reason', 'TOO_LONG.text', '{"limit": 500}');
    end if;
    -- The second of two clicks waits here, and then sees what the first has taken.
    select * into paying from payment.payment p where p.id = of_payment for no key update;
    if payment.is_refundable(paying)
        and expected_refundable <> platform.minor_units(payment.refundable(paying)) then
        perform platform.refuse(409, 'REFUNDED_MEANWHILE.payment');
    end if;
    refunded := payment.price_refund(paying, asked);
    perform payment.require_reachable(paying, needs_receipt => refunded < paying.paid_amount);
    lines := payment.read_refund_lines(paying, asked);

    insert into payment.refund (payment_id, amount, origin, reason, created_by, is_by_head_office)
    values (
        of_payment, refunded, 'STAFF', given_reason, platform.context('actor'), platform.is_in_scope(null)
    )
    returning id into made_id;
    insert into payment.refund_line (refund_id, position, quantity, total)
    select made_id, l.position, l.quantity, l.total from unnest(lines) l;

    perform platform.record_action('CREATE', 'payment.refund', made_id::text, jsonb_build_object(
        'order_id', jsonb_build_object('after', paying.order_id),
        'amount', jsonb_build_object('after', refunded),
        'reason', jsonb_build_object('after', given_reason)
    ));
    perform payment.advance(of_payment);
    return made_id;
end;
$$;

comment on function payment.make_refund is
'Refunds some of a payment''s lines, or all that is left, for staff.';

grant execute on function payment.make_refund to vitrina_staff;
