create function notification.lock_message(queue_id bigint)
returns notification.message
language plpgsql
as $$
declare
    wanted_id bigint := ((platform.open_message('messages', queue_id)).message ->> 'message_id')::bigint;
begin
    -- The chat first, as unlinking it does.
    perform from notification.chat c join notification.message m on m.chat_id = c.id
    where m.id = wanted_id for no key update of c;
    return (select m from notification.message m where m.id = wanted_id for no key update);
end;
$$;

comment on function notification.lock_message is 'The message behind an entry of the queue, if it is there.';
