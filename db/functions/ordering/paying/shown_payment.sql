create type ordering.payment_summary as (
    status text,
    url text,
    is_moving boolean,
    payments jsonb
);

comment on type ordering.payment_summary is
'Where an order''s money is, and whether that will change by itself.';

create function ordering.shown_payment(sent ordering."order", out shown ordering.payment_summary)
language plpgsql stable
as $$
declare
    paying payment.payment;
begin
    if sent.payment_method is null then
        shown.payments := '[]'::jsonb;
        return;
    end if;
    paying := ordering.current_payment(sent);
    select
        case
            when paying.id is not null then payment.shown_status(paying)
            when sent.status = 'AWAITING_PAYMENT' then 'PREPARING' else 'UNPAID'
        end,
        case when (sent.status, paying.status) = ('AWAITING_PAYMENT', 'PENDING') then paying.url end,
        bool_or(
            p.status in ('NEW', 'PENDING', 'HELD') or payment.is_undecided(p)
            or s.status in ('REFUNDING', 'REFUND_DELAYED')
        ),
        coalesce(jsonb_agg(jsonb_build_object(
            'id', p.id, 'status', s.status, 'method', p.method, 'reason', p.cancel_reason,
            'amount', platform.minor_units(coalesce(p.paid_amount, p.amount)),
            'refunded', (
                select platform.minor_units(coalesce(sum(r.amount), 0)) from payment.refund r
                where r.payment_id = p.id and r.status = 'SUCCEEDED'
            ),
            'is_test', p.is_test is true, 'needs_decision', ordering.needs_decision(sent, p)
        ) order by p.id), '[]')
    into shown
    from payment.payment p, payment.shown_status(p) s (status) where p.order_id = sent.id;
end;
$$;

comment on function ordering.shown_payment is 'An order''s payments, for its guest and for staff.';

grant execute on function ordering.shown_payment to vitrina_staff, vitrina_guest;
