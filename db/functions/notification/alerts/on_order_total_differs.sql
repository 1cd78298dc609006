create function notification.on_order_total_differs(event jsonb)
returns void
language sql
as $$
    select notification.notify_of_order(event, 'ORDER_TOTAL_DIFFERS', 'total of order ');
$$;

comment on function notification.on_order_total_differs is
'Tells staff that a till counts another sum than the guest agreed to.';
