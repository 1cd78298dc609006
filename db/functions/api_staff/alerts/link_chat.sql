create function link_chat(provider text, language text default 'ru')
returns notification.invitation
language sql
as $$
    select notification.invite_chat(provider, language);
$$;

comment on function link_chat is
'A one-time code, and links that hold it, to give to the TELEGRAM or MAX bot. It is refused with 409 '
'PROVIDER_NOT_SET_UP if the bot has no token, BOT_NOT_READY until the messenger accepts it, and '
'TOO_MANY_CHATS if the caller has 10.';

grant execute on function link_chat to vitrina_staff;
