create function platform.start_backup(to_place text)
returns timestamptz
language sql
as $$
    insert into platform.backup_state (place, started_at) values (to_place, now())
    on conflict (is_only_row) do update set (place, started_at) = (excluded.place, now())
    returning started_at;
$$;

comment on function platform.start_backup is 'Records an attempt, nightly or by hand. Returns the time.';
