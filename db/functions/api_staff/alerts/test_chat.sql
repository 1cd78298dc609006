create function test_chat(chat_id bigint)
returns bigint
language sql
as $$
    select case
        when platform.is_repeat(row(chat_id)) then platform.kept_reply()::bigint
        else platform.keep_reply(notification.send_test(platform.visible('notification.chat', chat_id)))
    end;
$$;

comment on function test_chat is 'Sends a test message, and gives its id in "messages".';

grant execute on function test_chat to vitrina_staff;
