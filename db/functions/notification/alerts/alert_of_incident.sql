create function notification.alert_of_incident(raised_id bigint, of_restaurant bigint)
returns void
language sql
as $$
    select notification.lock_alerts();
    select notification.raise_alert(n.chat_id, 'INCIDENTS', raised_id, n.type, n.since)
    from (
        select l.chat_id, i.type, max(x.since) as since
        from catalog.binding_incident i
        join catalog.incident_restaurant x on x.incident_id = i.id
        join notification.subscribed_chat l on (l.topic, l.restaurant_id) = ('INCIDENTS', x.restaurant_id)
        where i.id = raised_id and i.type <> 'NAME_CHANGED'
            and x.restaurant_id = coalesce(of_restaurant, x.restaurant_id)
            and (i.type = 'ITEM_RESTORED' or (i.status = 'OPEN' and x.cleared_at is null))
        group by l.chat_id, i.type
    ) n
    where not exists (
        select from notification.alert a left join notification.message m on m.id = a.message_id
        where (a.chat_id, a.topic, a.subject_id, a.type) = (n.chat_id, 'INCIDENTS', raised_id, n.type)
            and (a.told_type = a.type or m.status in ('QUEUED', 'SENDING'))
            -- One edit in iiko reaches the restaurants over a round of imports. Later, it is news again.
            and n.since < a.since + interval '1 hour'
    );
$$;

comment on function notification.alert_of_incident is
'Alerts each chat of one restaurant, or with null of all, that has not heard of it yet.';
