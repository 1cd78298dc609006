create function notification.next_send_at(message notification.message, to_address text)
returns timestamptz
language sql
as $$
    with in_flight as (
        select m.address from notification.message m
        where (m.status, m.provider) = ('SENDING', message.provider) and m.finished_at is null
            and m.attempted_at > now() - interval '5 minutes'
    )
    select greatest(
        s.paused_until,
        case when to_address like '-%' then l.group_gap else l.chat_gap end + coalesce(
            (select clock_timestamp() from in_flight f where f.address = to_address limit 1),
            (
                select max(m.attempted_at) from notification.message m
                where (m.provider, m.address) = (l.provider, to_address)
            )
        ),
        -- A code goes first, however many orders have failed at once.
        (
            select clock_timestamp() + interval '1 second' from notification.message m
            where message.kind = 'ORDER_CALLED_OFF' and (m.status, m.provider) = ('QUEUED', 'SMS')
                and m.finished_at is null and m.kind = 'LOGIN_CODE' and m.attempts = 0
            limit 1
        ),
        -- smsc.ru refuses many calls at once.
        (select clock_timestamp() + interval '0.5 seconds' from in_flight having count(*) >= 10)
    )
    from notification.provider_limit l join notification.provider_state s on s.provider = l.provider
    where l.provider = message.provider;
$$;

comment on function notification.next_send_at is
'When the provider and the chat can take a message. A Telegram group''s id is negative.';
