create function ordering.settle_payments(sent ordering."order")
returns void
language plpgsql
-- Or each update would be planned anew each time, which takes longer than running it.
set plan_cache_mode = force_generic_plan
as $$
begin
    perform payment.want(p.id, ordering.wanted_of_payment(sent, p))
    from payment.payment p where p.order_id = sent.id order by p.id;

    update payment.payment p set is_in_doubt = true
    where p.order_id = sent.id and not p.is_in_doubt and ordering.needs_decision(sent, p);
    -- The till takes such an order for paid, so nobody there will ask for the money.
    update payment.payment p set is_owed = not p.is_owed
    where p.id = sent.payment_id and p.is_owed <> (p.wanted = 'RETURN' and ordering.is_to_be_cooked(sent));
    perform payment.hand_over(sent.payment_id) where sent.kitchen_status = 'COMPLETED';
end;
$$;

comment on function ordering.settle_payments is 'Says of each of an order''s payments what is wanted of it.';
