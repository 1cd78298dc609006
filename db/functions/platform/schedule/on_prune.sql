create function platform.on_prune()
returns void
language plpgsql
as $$
declare
    oldest timestamptz := now() - platform.setting_value('journal_retention')::interval;
    history regclass;
    finished name;
begin
    for history, finished in
        select to_regclass('pgmq.' || pgmq.format_table_name(m.queue_name, 'a')), 'archived_at'
        from pgmq.meta m
        union all
        select to_regclass('cron.job_run_details'), 'start_time' where platform.has_pg_cron()
    loop
        continue when has_table_privilege(history, 'delete') is not true;
        execute format('delete from %s where %I < $1', history, finished) using oldest;
    end loop;
    delete from platform.refresh_token t where t.expires_at < now();
    delete from platform.keyed_call c where c.called_at < now() - interval '7 days';
end;
$$;

comment on function platform.on_prune is
'Forgets old archived messages, pg_cron''s runs, tokens and call keys.';
