create function notification.on_freshness_due()
returns void
language sql
as $$
    select notification.lock_alerts();
    with state as materialized (
        select f.restaurant_id, case when bool_or(f.is_stale) then 'STALE' else 'FRESH' end as type
        from iiko_import.freshness f where f.restaurant_id is not null group by f.restaurant_id
    )
    select notification.raise_alert(l.chat_id, l.topic, s.restaurant_id, s.type, now())
    from state s
    join notification.subscribed_chat l on (l.topic, l.restaurant_id) = ('STALE_DATA', s.restaurant_id)
    left join notification.alert a
        on (a.chat_id, a.topic, a.subject_id) = (l.chat_id, l.topic, s.restaurant_id)
    left join notification.message m on m.id = a.message_id
    where s.type <> coalesce(a.told_type, 'FRESH') and (
        a.type = s.type
        and (m.finished_at is null and m.id is not null or m.status = 'FAILED'
            and m.finished_at > now() - interval '1 hour')
    ) is not true;
$$;

comment on function notification.on_freshness_due is
'Alerts each chat where a restaurant''s data is not as that chat last heard: stale, or fresh again.';
