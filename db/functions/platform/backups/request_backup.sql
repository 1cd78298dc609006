create function platform.request_backup(to_place text)
returns timestamptz
language sql
as $$
    insert into platform.backup_state (place, is_requested) values (to_place, true)
    on conflict (is_only_row) do update set (place, is_requested) = (excluded.place, true)
    returning now();
$$;

comment on function platform.request_backup is 'Has a worker take a backup now. Returns the time.';
