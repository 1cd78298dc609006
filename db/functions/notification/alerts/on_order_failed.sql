create function notification.on_order_failed(event jsonb)
returns void
language sql
as $$
    select notification.notify_of_order(event, 'ORDER_FAILED', 'order ');
$$;

comment on function notification.on_order_failed is 'Tells staff that an order did not reach its kitchen.';
