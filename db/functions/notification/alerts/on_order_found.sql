create function notification.on_order_found(event jsonb)
returns void
language sql
as $$
    select notification.notify_of_order(event, 'ORDER_FOUND', 'found order ');
$$;

comment on function notification.on_order_found is 'Tells staff that a failed order is at a till after all.';
