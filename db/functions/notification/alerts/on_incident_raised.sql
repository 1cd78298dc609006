create function notification.on_incident_raised(event jsonb)
returns void
language sql
as $$
    with concerned as (
        select distinct r.user_id, r.is_head_office
        from catalog.incident_restaurant x join notification.recipient r on r.restaurant_id = x.restaurant_id
        where x.incident_id = (event ->> 'incident_id')::bigint
            and x.restaurant_id = coalesce((event ->> 'restaurant_id')::bigint, x.restaurant_id)
            and (x.cleared_at is null or x.type = 'ITEM_RESTORED')
    )
    insert into notification.notice as n (user_id, topic, type, severity, subject, incident_id)
    select c.user_id, 'incident ' || i.id, i.type, i.severity, i.subject, i.id
    from concerned c, catalog.binding_incident i
    where i.id = (event ->> 'incident_id')::bigint and (i.status = 'OPEN' or i.type = 'ITEM_RESTORED')
        -- Renames come by the dozen and change nothing on the site: they wait in the list.
        and i.type <> 'NAME_CHANGED'
        and case when c.is_head_office then 'catalog.write' else 'availability.write' end
            = any(iam.permissions_of(c.user_id))
    on conflict (user_id, topic) do update set type = excluded.type where n.type <> excluded.type;
    select notification.alert_of_incident(
        (event ->> 'incident_id')::bigint, (event ->> 'restaurant_id')::bigint
    );
$$;

comment on function notification.on_incident_raised is
'Tells those who can mend it, and those who can stop selling it: each of them once. '
'An event that names a restaurant is about that one alone.';
