create function ordering.decide_payment(of_payment bigint, typed_decision text)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    decision text := upper(btrim(typed_decision));
    paying payment.payment := (select p from payment.payment p where p.id = of_payment);
    sent ordering."order";
begin
    if decision in ('KEEP', 'RETURN') is not true then
        perform platform.invalid('decision', 'INVALID_VALUE.decision');
    end if;
    perform ordering.lock_orders(o.restaurant_id) from ordering."order" o where o.id = paying.order_id;
    select * into sent from ordering."order" o where o.id = paying.order_id;
    select * into paying from payment.payment p where p.id = of_payment for no key update;
    if paying.wanted = decision then
        return;
    elsif not ordering.needs_decision(sent, paying) then
        perform platform.refuse(409, 'NOTHING_TO_DECIDE.payment');
    end if;

    perform payment.want(of_payment, decision, is_decision => true);
    -- The kitchen is to cook it, so it is not withdrawn should it turn up. No other payment is kept.
    update ordering."order" o set cancels_left = 0, payment_id = of_payment
    where o.id = sent.id and decision = 'KEEP';
    perform platform.record_action('UPDATE', 'payment.payment', of_payment::text, jsonb_build_object(
        'wanted', jsonb_build_object('before', 'HOLD', 'after', decision)
    ));
end;
$$;

comment on function ordering.decide_payment is
'Keeps or returns money for an order whose fate is unknown, as a person who has asked the kitchen says.';

grant execute on function ordering.decide_payment to vitrina_staff;
