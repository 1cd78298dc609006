create function platform.find_expired_backups(stored timestamptz[])
returns timestamptz[]
language sql stable
as $$
    select array(
        select older.taken_at
        -- Whatever the clock or the setting says, the newest three stay.
        from (select unnest(stored) order by 1 desc offset 3) older (taken_at), platform.backup_state b
        where older.taken_at < now() - platform.setting_value('backup_retention')::interval
            and b.error is null and b.taken_at > older.taken_at
        order by older.taken_at
    );
$$;

comment on function platform.find_expired_backups is
'Which of the stored backups may be deleted. None may unless the last one was whole.';
