create function notification.read_inbox(of_provider text, updates jsonb, next_position bigint)
returns void
language plpgsql
as $$
declare
    heard record;
begin
    for heard in
        select * from jsonb_to_recordset(updates)
            u (address text, title text, is_group boolean, text text, is_blocked boolean)
    loop
        update notification.chat c
        set blocked_at = case when heard.is_blocked then coalesce(c.blocked_at, now()) end
        where (c.provider, c.address) = (of_provider, heard.address) and heard.is_blocked is not null;
        perform notification.handle_chat_message(
            of_provider, heard.address, heard.title, heard.is_group, heard.text
        )
        where heard.text is not null;
    end loop;
    update notification.provider_state s set inbox_position = next_position
    where s.provider = of_provider and s.inbox_position is distinct from next_position;
    perform notification.track_health(of_provider, 'READ', 'SENT', '{}');
end;
$$;

comment on function notification.read_inbox is 'Acts on what people did to a bot, and moves past it.';
