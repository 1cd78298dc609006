create function notification.lock_alerts()
returns void
language sql
as $$
    select pg_advisory_xact_lock(hashtextextended('alerts', 0));
$$;

comment on function notification.lock_alerts is
'Alerts are raised in turn, so that they meet in one message.';
