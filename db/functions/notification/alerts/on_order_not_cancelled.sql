create function notification.on_order_not_cancelled(event jsonb)
returns void
language sql
as $$
    select notification.notify_of_order(event, 'ORDER_NOT_CANCELLED', 'uncancelled order ');
$$;

comment on function notification.on_order_not_cancelled is
'Tells staff that an order has to be cancelled at the till by hand.';
