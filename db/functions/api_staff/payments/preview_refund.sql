create function preview_refund(payment_id bigint, lines jsonb default null)
returns jsonb
language plpgsql stable
as $$
declare
    paying payment.payment := (select p from payment.payment p where p.id = payment_id);
    refusal text;
begin
    perform platform.require('orders.refund');
    perform platform.visible('payment.payment', payment_id);
    return jsonb_build_object(
        'amount', platform.minor_units(payment.price_refund(paying, lines)), 'refusal', null
    );
exception when sqlstate 'PT409' or sqlstate 'PT422' then
    get stacked diagnostics refusal = pg_exception_detail;
    return jsonb_build_object('amount', null, 'refusal', refusal);
end;
$$;

comment on function preview_refund is
'The amount that refund_payment would give back, or why it would refuse.';

grant execute on function preview_refund to vitrina_staff;
