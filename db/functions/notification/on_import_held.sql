create function notification.on_import_held(event jsonb)
returns void
language sql
as $$
    insert into notification.notice as n (user_id, topic, type, severity, subject, restaurant_id)
    select p.user_id, 'held ' || r.id, 'SUSPICIOUS_SHRINK', 'CRITICAL',
        (select restaurant.titles()) ->> r.id::text, r.id
    from restaurant.restaurant r join notification.recipient p on p.restaurant_id = r.id
    where r.id = (event ->> 'restaurant_id')::bigint and 'sync.accept' = any(iam.permissions_of(p.user_id))
    on conflict (user_id, topic) do update set created_at = now(), read_at = null;
    select notification.alert_of_hold((event ->> 'restaurant_id')::bigint);
$$;

comment on function notification.on_import_held is 'Tells those who can accept it, and alerts chats.';
