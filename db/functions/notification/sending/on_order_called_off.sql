create function notification.on_order_called_off(event jsonb)
returns void
language plpgsql
as $$
declare
    of_order bigint := (event ->> 'order_id')::bigint;
    letter notification.composed_message := notification.compose_order_sms(of_order);
    message notification.message;
begin
    insert into notification.message as m (provider, kind, order_id, recipient, expires_at)
    select 'SMS', 'ORDER_CALLED_OFF', of_order, '•••' || right(letter.address, 4), now() + interval '1 hour'
    where letter.obstacle is null and platform.has_provider('SMS')
    -- One that was dropped unsent, as when the order turned up at its kitchen, has not told the guest.
    on conflict (order_id) do update
    set status = 'QUEUED', error_code = null, finished_at = null, recipient = excluded.recipient,
        expires_at = excluded.expires_at
    where m.status = 'CANCELLED'
    returning m.* into message;

    if not found then
        return;
    elsif customer.book_sms() then
        perform notification.queue_message(message, now());
    else
        perform notification.close_message(message, 'CANCELLED', 'OVER_BUDGET');
    end if;
end;
$$;

comment on function notification.on_order_called_off is
'Queues an order''s one SMS, if the budget can spare it.';
