create function notification.on_prune()
returns void
language sql
as $$
    delete from notification.notice n where n.created_at < now() - interval '90 days';
    delete from notification.link_code c where c.expires_at < now();
    delete from notification.message m
    where m.created_at < now() - platform.setting_value('message_retention')::interval;
    delete from notification.change_notice n
    where n.status <> 'QUEUED' and n.created_at < now() - platform.setting_value('message_retention')::interval;
    delete from notification.untold_change c
    where c.noted_at < now() - platform.setting_value('message_retention')::interval;
    -- A chat that has heard of stale data is still owed the recovery.
    delete from notification.alert a where a.message_id is null and a.told_type is distinct from 'STALE';
$$;

comment on function notification.on_prune is 'Forgets old notices and messages. Their incidents stay.';
