create function notification.start_sending(queue_id bigint)
returns table (address text, text text, reference uuid, must_ask boolean, lifetime interval, wait interval)
language plpgsql
as $$
declare
    message notification.message := notification.lock_message(queue_id);
    letter notification.composed_message;
    due_at timestamptz;
begin
    if message.status = 'SENDING' then
        perform notification.finish_sending(
            queue_id, '{"failure": "NO_ANSWER", "description": "The worker stopped during the call."}'
        );
        return;
    elsif message.status = 'QUEUED' then
        letter := notification.compose_message(message);
        -- Taken before the limits are read, so that they hold across workers.
        perform from notification.provider_state s where s.provider = message.provider for no key update;
        due_at := notification.next_send_at(message, letter.address);
        -- A code needs time to arrive and be typed.
        if message.expires_at < now() + interval '15 seconds' then
            perform notification.close_message(message, 'EXPIRED');
        elsif letter.obstacle is not null then
            perform notification.close_message(message, 'CANCELLED', letter.obstacle);
        elsif notification.utf16_length(letter.text) > (
            select l.max_length from notification.provider_limit l where l.provider = message.provider
        ) then
            perform notification.close_message(message, 'FAILED', 'TOO_LONG');
        elsif due_at > clock_timestamp() then
            perform notification.queue_message(message, due_at);
        elsif notification.is_gathering_alerts(message) then
            perform notification.queue_message(message, clock_timestamp() + interval '1 second');
        else
            update notification.message m
            set status = 'SENDING', attempts = m.attempts + 1, attempted_at = clock_timestamp(),
                told = letter.told,
                address = case when m.provider <> 'SMS' then letter.address end,
                text = case when m.provider <> 'SMS' then letter.text end
            where m.id = message.id;
            return query select letter.address, letter.text, message.reference, message.must_ask,
                message.expires_at - now(), notification.book_provider_call(message.provider);
            return;
        end if;
    end if;
    perform pgmq.delete('messages', queue_id);
end;
$$;

comment on function notification.start_sending is
'What a worker is to send after "wait". Nothing, if the message is closed or put off instead.';
