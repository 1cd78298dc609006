-- pg_cron lives in one database of a server. Elsewhere, as in tests, nothing is scheduled.
do $$
begin
    if current_setting('cron.database_name', true) = current_database() then
        create extension if not exists pg_cron with schema pg_catalog;
        perform cron.schedule('vitrina-tick', '* * * * *', $job$select platform.run_scheduled('tick')$job$);
        perform cron.schedule(
            'vitrina-prune', '17 1 * * *', $job$select platform.run_scheduled('prune')$job$
        );
    end if;
end;
$$;
