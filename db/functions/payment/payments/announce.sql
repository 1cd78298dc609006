create function payment.announce(paying payment.payment)
returns void
language plpgsql
as $$
begin
    perform platform.publish(
        'payment_changed', jsonb_build_object('order_id', paying.order_id), 'order_events'
    )
    where paying.order_id is not null and paying.paid_amount is not null;
end;
$$;

comment on function payment.announce is 'Tells a payment''s order that money has come or moved.';
