create function notification.write_to_chat(to_chat bigint, of_kind text, delay interval default '0')
returns bigint
language plpgsql
as $$
declare
    message notification.message;
begin
    insert into notification.message (provider, kind, chat_id, user_id, recipient, expires_at)
    select c.provider, of_kind, c.id, c.user_id, c.title,
        now() + case when of_kind in ('TEST', 'LINKED') then interval '10 minutes' else '1 day' end
    from notification.chat c where c.id = to_chat
    returning * into message;
    perform notification.queue_message(message, now() + delay) where message.id is not null;
    return message.id;
end;
$$;

comment on function notification.write_to_chat is 'Queues a message whose text is written when it is sent.';
