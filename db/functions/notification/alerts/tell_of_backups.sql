create function notification.tell_of_backups()
returns void
language sql
as $$
    insert into notification.notice as n (user_id, topic, type, severity, subject)
    select u.id, 'backups', p.code, 'CRITICAL', p.place
    from platform.describe_backup_problem() p, iam.working_user u
    where 'settings.write' = any(iam.permissions_of(u.id))
    on conflict (user_id, topic) do update
    set (type, severity, subject, created_at, read_at)
        = (excluded.type, excluded.severity, excluded.subject, now(), null)
    where n.type <> excluded.type or n.created_at < now() - interval '1 day';

    update notification.notice n set (type, severity, created_at) = ('BACKUP_MENDED', 'INFO', now())
    where n.topic = 'backups' and n.type <> 'BACKUP_MENDED'
        and not exists (select from platform.describe_backup_problem());

    -- An alert's subject is the day, so a chat is reminded daily.
    select notification.lock_alerts(), notification.raise_alert(c.chat_id, 'BACKUPS', today.number, p.code, now())
    from platform.describe_backup_problem() p,
        (select current_date - date '2000-01-01') as today (number),
        (select distinct l.chat_id from notification.subscribed_chat l where l.topic = 'BACKUPS') as c
    where not exists (
        select from notification.alert a
        where (a.chat_id, a.topic, a.subject_id) = (c.chat_id, 'BACKUPS', today.number)
    );
$$;

comment on function notification.tell_of_backups is
'Tells those who may change settings, and their chats, of failed or overdue backups, once a day.';
