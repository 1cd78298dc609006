create function ordering.on_payment_changed(event jsonb)
returns void
language plpgsql
as $$
begin
    perform ordering.lock_orders(o.restaurant_id) from ordering."order" o
    where o.id = (event ->> 'order_id')::bigint;
    perform ordering.settle_payments(ordering.take_payment((event ->> 'order_id')::bigint));
    perform ordering.count_refunds((event ->> 'order_id')::bigint);
end;
$$;

comment on function ordering.on_payment_changed is 'Brings an order and its payments into agreement.';
