create function platform.claim_backup(to_place text)
returns boolean
language plpgsql
as $$
declare
    hour interval := platform.setting_value('backup_at')::time::interval;
    last_due_at timestamptz := date_trunc('day', now() - hour, 'UTC') + hour;
begin
    insert into platform.backup_state as s (place) values (to_place)
    on conflict (is_only_row) do update set place = excluded.place where s.place is null;

    update platform.backup_state s set (place, started_at, is_requested) = (to_place, now(), false)
    where s.is_requested or (
        coalesce(s.taken_at, '-infinity') < last_due_at
        -- An attempt that failed, or whose worker died, is repeated after an hour.
        and coalesce(s.started_at, '-infinity') <= now() - interval '1 hour'
    );
    return found;
end;
$$;

comment on function platform.claim_backup is
'Asked by each worker that has a place for backups. True, for one of them, when a backup is due.';
