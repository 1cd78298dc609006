create function platform.announce_lost_history()
returns void
language plpgsql
as $$
declare
    event jsonb;
begin
    -- A restore leaves this table, because an older backup's own code cannot do what follows.
    if to_regclass('migration.restored_backup') is not null then
        execute format('select to_jsonb(b) from %s b', to_regclass('migration.restored_backup')) into event;
        execute format('drop table %s', to_regclass('migration.restored_backup'));
        perform platform.broadcast('history_lost', event);
    end if;
end;
$$;

comment on function platform.announce_lost_history is
'Tells the modules, once after a restore, that what happened since {taken_at} is not in the database.';
