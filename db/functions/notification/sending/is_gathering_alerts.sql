create function notification.is_gathering_alerts(message notification.message)
returns boolean
language sql stable
as $$
    select message.kind = 'ALERTS'
        and now() - message.created_at
            < platform.setting_value('alert_gathering')::interval + interval '5 minutes'
        and exists (
            select from platform.pending_event e
            where e.handler in ('catalog.on_menu_imported', 'notification.on_incident_raised')
                and e.caused_at <= message.created_at and e.error is null
        );
$$;

comment on function notification.is_gathering_alerts is
'Whether the import behind a message may still add to it, which a busy worker can take a while to do.';
