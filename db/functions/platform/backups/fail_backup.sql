create function platform.fail_backup(cause text)
returns void
language sql
as $$
    update platform.backup_state s set (failed_at, error) = (now(), left(cause, 1000))
    where coalesce(s.failed_at, '-infinity') < s.started_at;
$$;

comment on function platform.fail_backup is
'Records why an attempt failed. The first cause that is told stays.';
