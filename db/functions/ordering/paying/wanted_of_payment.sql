create function ordering.wanted_of_payment(sent ordering."order", paying payment.payment)
returns text
language sql stable
return case
    when sent.kitchen_status = 'CANCELLED' then 'RETURN'
    when paying.is_decided then paying.wanted
    when sent.payment_kind <> 'ONLINE' or sent.payment_id <> paying.id then 'RETURN'
    -- However long iiko stays silent, the kitchen may have it.
    when sent.failure_code = 'UNCONFIRMED' and sent.kitchen_status is null then 'HOLD'
    when ordering.shown_status(sent) in ('FAILED', 'CANCELLED') then 'RETURN'
    when not ordering.is_to_be_cooked(sent) then 'HOLD'
    -- Only after a restore can a till have an order without its payment being known.
    when sent.payment_id is null then 'HOLD'
    else 'KEEP'
end;

comment on function ordering.wanted_of_payment is
'Money is kept only for an order that a till has, and only once. While that is unknown, it is held.';
