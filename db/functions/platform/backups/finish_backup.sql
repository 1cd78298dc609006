create function platform.finish_backup(stored_name text, stored_bytes bigint, shortcoming text)
returns void
language sql
as $$
    update platform.backup_state
    set (taken_at, name, bytes, error, failed_at) = (
        started_at, stored_name, stored_bytes, shortcoming, case when shortcoming is not null then now() end
    );
$$;

comment on function platform.finish_backup is
'Records a stored backup. One with a shortcoming, such as lost pictures, is also a failure.';
