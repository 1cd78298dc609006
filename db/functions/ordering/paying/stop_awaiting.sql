create function ordering.stop_awaiting(of_order bigint, paid_by bigint)
returns void
language plpgsql
as $$
begin
    update ordering."order" o
    set awaits_payment = false, payment_id = paid_by, status_at = now(),
        send_by = now() + platform.setting_value('order_send_timeout')::interval
    where o.id = of_order;
    perform ordering.queue_dispatch(of_order, now());
end;
$$;

comment on function ordering.stop_awaiting is
'Lets an order go to the kitchen, paid or to be paid on receipt.';
