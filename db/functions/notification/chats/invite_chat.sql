create function notification.invite_chat(messenger text, chosen_language text)
returns notification.invitation
language plpgsql security definer
set search_path = ''
as $$
declare
    person_id bigint := platform.context('user_id')::bigint;
    bot record;
    code text := platform.random_digits(15);
    ends_at timestamptz := now() + interval '15 minutes';
begin
    select s.provider, s.bot_name, l.link_prefix || s.bot_name as url into bot
    from notification.provider_state s join notification.provider_limit l on l.provider = s.provider
    where s.provider = upper(btrim(messenger)) and l.link_prefix is not null;
    if not found then
        perform platform.invalid('provider', 'INVALID_VALUE.messenger');
    elsif not platform.has_provider(bot.provider) then
        perform platform.refuse(409, 'PROVIDER_NOT_SET_UP.no_bot');
    elsif bot.bot_name is null then
        perform platform.refuse(409, 'BOT_NOT_READY.token');
    elsif (select count(*) from notification.chat c where c.user_id = person_id) >= 10 then
        perform platform.refuse(409, 'TOO_MANY_CHATS.unlink_one');
    end if;

    insert into notification.link_code (user_id, provider, token_hash, language, expires_at)
    values (
        person_id, bot.provider, platform.hash_token(code), notification.read_language(chosen_language),
        ends_at
    )
    on conflict (user_id, provider) do update
    set (token_hash, language, expires_at) = (excluded.token_hash, excluded.language, excluded.expires_at);
    return row(
        regexp_replace(code, '(.{5})(.{5})', '\1-\2-'), bot.bot_name, bot.url || '?start=' || code,
        case when bot.provider = 'TELEGRAM' then bot.url || '?startgroup=' || code end, ends_at
    )::notification.invitation;
end;
$$;

comment on function notification.invite_chat is 'A new code for the person acting, in place of their last.';

grant execute on function notification.invite_chat to vitrina_staff;
