create function link_chat(provider text, language text default 'ru')
returns notification.invitation
language sql
as $$
    select notification.invite_chat(provider, language);
$$;

comment on function link_chat is
'A one-time code, and links that hold it, to give to the TELEGRAM or MAX bot.';

grant execute on function link_chat to vitrina_staff;
