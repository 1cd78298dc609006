create function notification.on_closures_due()
returns void
language sql
as $$
    select pg_advisory_xact_lock(hashtextextended('closures', 0));
    with news as materialized (select * from ordering.track_closures()),
    closed as (
        insert into notification.notice (user_id, topic, type, severity, subject, restaurant_id)
        select p.user_id, 'closure ' || r.id, 'CLOSED_' || n.reason, 'CRITICAL',
            (select restaurant.titles()) ->> r.id::text, r.id
        from news n
        join restaurant.restaurant r on r.id = n.restaurant_id
        join notification.recipient p on p.restaurant_id = r.id
        where n.reason is not null and 'orders.read' = any(iam.permissions_of(p.user_id))
        on conflict (user_id, topic) do update
        set (type, severity, subject, created_at, read_at)
            = (excluded.type, excluded.severity, excluded.subject, now(), null)
    ),
    reopened as (
        update notification.notice x set (type, severity, created_at) = ('ORDERING_REOPENED', 'INFO', now())
        from news n where n.reason is null and x.topic = 'closure ' || n.restaurant_id
    )
    select notification.lock_alerts(), notification.raise_alert(
        l.chat_id, l.topic, n.restaurant_id,
        case when n.reason is null then 'ORDERING_REOPENED' else 'ORDERING_STOPPED' end, now()
    )
    from news n
    join notification.subscribed_chat l on (l.topic, l.restaurant_id) = ('CLOSURES', n.restaurant_id);
$$;

comment on function notification.on_closures_due is
'Tells staff and chats of each restaurant that has stopped taking orders unasked, and of its reopening.';
