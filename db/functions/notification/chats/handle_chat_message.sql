create function notification.handle_chat_message(
    of_provider text, from_address text, chat_title text, in_group boolean, said text
)
returns void
language plpgsql
as $$
declare
    -- A command, or the bot's name, may come before the code.
    typed text := regexp_replace(regexp_replace(said, '[/@][A-Za-z][A-Za-z0-9_]*', '', 'g'), '\D', '', 'g');
    code notification.link_code;
    linked_id bigint;
    actor text := platform.context('actor');
begin
    delete from notification.link_code c using iam.working_user u
    where (c.provider, c.token_hash) = (of_provider, platform.hash_token(typed)) and c.expires_at > now()
        and u.id = c.user_id
    returning c.* into code;
    if found then
        -- So that the audit log shows who linked it.
        perform iam.act_as(code.user_id);
        insert into notification.chat (user_id, provider, address, title, is_group, language, topics)
        values (
            code.user_id, of_provider, from_address, left(chat_title, 200), in_group, code.language,
            array(select t.code from notification.topic t order by t.position)
        )
        on conflict (provider, address, user_id) do update
        set (title, language, blocked_at) = (excluded.title, excluded.language, null)
        returning id into linked_id;
        perform set_config('vitrina.actor', actor, true);
        perform notification.write_to_chat(linked_id, 'LINKED');
    elsif in_group and said !~* '^/start' then
        return;
    elsif length(typed) >= 10 then
        perform notification.answer_stranger(of_provider, from_address, 'BAD_CODE');
    elsif not exists (
        select from notification.chat c where (c.provider, c.address) = (of_provider, from_address)
    ) then
        perform notification.answer_stranger(of_provider, from_address, 'HELP');
    end if;
end;
$$;

comment on function notification.handle_chat_message is
'Links the chat from which a code came. A group''s talk is ignored.';
