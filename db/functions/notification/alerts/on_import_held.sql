create function notification.on_import_held(event jsonb)
returns void
language sql
as $$
    -- The hold may be over by now. If it is not, the lock makes its end wait for these notices.
    with held as (
        select h.restaurant_id from iiko_import.held_reply h
        where h.restaurant_id = (event ->> 'restaurant_id')::bigint for share
    )
    insert into notification.notice as n (user_id, topic, type, severity, subject, restaurant_id)
    select p.user_id, 'held ' || r.id, 'SUSPICIOUS_SHRINK', 'CRITICAL',
        (select restaurant.titles()) ->> r.id::text, r.id
    from restaurant.restaurant r join notification.recipient p on p.restaurant_id = r.id
    where r.id in (table held) and 'sync.accept' = any(iam.permissions_of(p.user_id))
    on conflict (user_id, topic) do update
    set (type, severity, subject, created_at, read_at)
        = (excluded.type, excluded.severity, excluded.subject, now(), null);
    select notification.alert_of_held_import((event ->> 'restaurant_id')::bigint);
$$;

comment on function notification.on_import_held is 'Tells those who can accept it, and alerts chats.';
