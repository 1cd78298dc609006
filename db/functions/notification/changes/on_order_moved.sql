create function notification.on_order_moved(event jsonb)
returns void
language sql
return notification.note_change('order.changed', (event ->> 'order_id')::bigint);

comment on function notification.on_order_moved is 'Tells receivers of a new order, or a new status.';
