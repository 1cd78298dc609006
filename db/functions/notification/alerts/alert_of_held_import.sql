create function notification.alert_of_held_import(held_id bigint)
returns void
language sql
as $$
    select notification.lock_alerts();
    select notification.raise_alert(l.chat_id, l.topic, held_id, 'HELD', applied.at)
    from notification.subscribed_chat l, (
        select coalesce(max(i.at), '-infinity') as at
        from iiko_import.menu_state s, unnest(s.imported_at) i (at) where s.restaurant_id = held_id
    ) applied
    where (l.topic, l.restaurant_id) = ('HELD_IMPORTS', held_id) and not exists (
        select from notification.alert a left join notification.message m on m.id = a.message_id
        where (a.chat_id, a.topic, a.subject_id) = (l.chat_id, l.topic, held_id) and a.since >= applied.at
            and m.status in ('QUEUED', 'SENDING', 'SENT', 'UNKNOWN')
    );
$$;

comment on function notification.alert_of_held_import is
'Alerts chats once, however many replies are held, until an import succeeds.';
