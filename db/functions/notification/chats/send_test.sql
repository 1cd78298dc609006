create function notification.send_test(to_chat bigint)
returns bigint
language plpgsql security definer
set search_path = ''
as $$
begin
    perform from notification.chat c where c.id = to_chat and platform.has_provider(c.provider)
    for no key update;
    if not found then
        perform platform.refuse(409, 'PROVIDER_NOT_SET_UP.no_bot');
    elsif (
        select count(*) from notification.message m
        where (m.chat_id, m.kind) = (to_chat, 'TEST') and m.created_at > now() - interval '1 minute'
    ) >= 5 then
        perform platform.refuse(429, 'TOO_MANY_ATTEMPTS.test_messages');
    end if;
    return notification.write_to_chat(to_chat, 'TEST');
end;
$$;

comment on function notification.send_test is 'Queues a test message, and gives its id.';

grant execute on function notification.send_test to vitrina_staff;
