create function unlink_chat(chat_id bigint)
returns void
language sql
as $$
    select platform.visible('notification.chat', chat_id);
    delete from notification.chat c where c.id = chat_id;
$$;

comment on function unlink_chat is 'Stops all messages to one of the caller''s chats, even those queued.';

grant execute on function unlink_chat to vitrina_staff;
