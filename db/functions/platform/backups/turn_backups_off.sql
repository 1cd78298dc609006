create function platform.turn_backups_off()
returns void
language sql
as $$
    update platform.backup_state set place = null where place is not null;
$$;

comment on function platform.turn_backups_off is
'Stops expecting backups. A setting that is merely lost does not, so that somebody notices.';
