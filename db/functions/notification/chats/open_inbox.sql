create function notification.open_inbox(of_provider text, own_id bigint, own_name text)
returns bigint
language sql
as $$
    update notification.provider_state s
    set bot_id = own_id, bot_name = own_name,
        inbox_position = case when s.bot_id = own_id then s.inbox_position end
    where s.provider = of_provider
    returning s.inbox_position;
$$;

comment on function notification.open_inbox is 'Notes who the bot is, and says where reading left off.';
