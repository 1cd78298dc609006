create function platform.install_schedule()
returns void
language plpgsql
as $$
begin
    -- pg_cron lives in one database of a server. Few roles may see which, and fewer may install it.
    if current_database() = (select s.setting from pg_settings s where s.name = 'cron.database_name') then
        create extension if not exists pg_cron with schema pg_catalog;
    end if;
    if platform.has_pg_cron() then
        execute (
            select string_agg(format(
                'select cron.schedule(%L, %L, %L)',
                'vitrina-' || topic, cron_line, format('select platform.run_scheduled(%L)', topic)
            ), ';') from platform.schedule
        );
    end if;
exception when insufficient_privilege then
    null;
end;
$$;

comment on function platform.install_schedule is
'Gives the schedule to pg_cron, where the server allows that. Elsewhere workers run it.';
