create function platform.check_backup_place(to_place text, stored timestamptz[])
returns void
language sql
as $$
    select platform.refuse(409, 'PLACE_HOLDS_BACKUPS.earlier', null, jsonb_build_object('place', to_place))
    from platform.backup_state s
    where s.taken_at is null and date_trunc('second', s.planned_at) > any(stored);
$$;

comment on function platform.check_backup_place is
'Keeps the backups of a new, empty database from passing for the newest of a lost one, and expiring those.';
