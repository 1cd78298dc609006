create function ordering.take_payment(of_order bigint)
returns ordering."order"
language plpgsql
as $$
declare
    sent ordering."order" := (select o from ordering."order" o where o.id = of_order);
    taken_id bigint;
begin
    perform payment.want(p.id, 'RETURN')
    from payment.payment p, ordering.restaurant_setting s
    where p.order_id = sent.id and s.restaurant_id = sent.restaurant_id and sent.status = 'AWAITING_PAYMENT'
        and payment.is_undecided(p) and (
            p.paid_amount <> sent.total or p.is_test and not s.allows_test_payments
            or p.status = 'PAID' and payment.refundable(p) < sent.total
        );

    select min(p.id) into taken_id from payment.payment p
    where p.order_id = sent.id and payment.is_undecided(p);
    if taken_id is not null and sent.status = 'AWAITING_PAYMENT' then
        perform ordering.stop_awaiting(sent.id, taken_id);
    elsif sent.payment_id is null then
        -- A restore forgot which payment paid it. A hold was captured only because a till had the order.
        update ordering."order" o set payment_id = p.id
        from payment.payment p
        where o.id = sent.id and p.order_id = sent.id
            and (p.method, p.status, p.wanted) = ('CARD', 'PAID', 'HOLD');
    elsif sent.status = 'SENDING' then
        -- A hold can expire under a pre-order that waits for its till. The order is then sent no more.
        update ordering.dispatch d set refusal_code = coalesce(d.refusal_code, 'PAYMENT_UNAVAILABLE')
        from payment.payment p
        where d.order_id = sent.id and p.id = sent.payment_id and p.status = 'CANCELLED';
    end if;
    return (select o from ordering."order" o where o.id = of_order);
end;
$$;

comment on function ordering.take_payment is
'Sends a waiting order on if real money has come for all of it, and gives the order as it then is.';
