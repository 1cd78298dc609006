create function ordering.queue_dispatch(of_order bigint, due_at timestamptz)
returns void
language plpgsql
as $$
begin
    update ordering.dispatch d
    set message_id = (select pgmq.send('orders', jsonb_build_object('order_id', of_order), due_at))
    where d.order_id = of_order and not platform.reschedule_message('orders', d.message_id, due_at);
end;
$$;

comment on function ordering.queue_dispatch is 'Sees to it that an order being sent has its one message.';
