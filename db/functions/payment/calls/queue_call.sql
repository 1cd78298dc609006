create function payment.queue_call(stored payment.call, due_at timestamptz)
returns void
language plpgsql
as $$
begin
    update payment.call c
    set message_id = (select pgmq.send('payments', jsonb_build_object('call_id', c.id), due_at))
    where c.id = stored.id and not platform.reschedule_message('payments', c.message_id, due_at);
end;
$$;

comment on function payment.queue_call is 'Sees to it that a call has its one message.';
