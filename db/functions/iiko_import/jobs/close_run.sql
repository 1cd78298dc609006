create function iiko_import.close_run(job_id bigint, code text, cause jsonb, counts jsonb)
returns iiko_import.sync_run
language plpgsql
as $$
declare
    run iiko_import.sync_run;
    failed iiko_import.import_run;
begin
    perform iiko_import.fail_import(i.id, coalesce(code, 'NOT_APPLIED'), coalesce(cause, '""'))
    from iiko_import.import_run i where i.sync_run_id = job_id order by i.id;
    delete from iiko_import.staged_row s where s.sync_run_id = job_id;
    select * into failed from iiko_import.import_run i
    where i.sync_run_id = job_id and i.status = 'FAILED' limit 1;

    update iiko_import.sync_run r
    set finished_at = clock_timestamp(),
        error_code = coalesce(code, failed.error_code),
        error = coalesce(cause, failed.error),
        status = case
            when coalesce(code, failed.error_code) is not null then 'FAILED'
            when (select bool_and(i.statistics ? 'unchanged') from iiko_import.import_run i
                where i.sync_run_id = job_id) then 'SKIPPED'
            else 'SUCCESS'
        end,
        stats = counts || (
            select coalesce(jsonb_object_agg(total.key, total.items), '{}')
            from (
                select c.key, sum(c.value::bigint) as items
                from iiko_import.import_run i, jsonb_each(i.statistics -> 'dishes') c
                where i.sync_run_id = job_id group by c.key
            ) total
        )
    where r.id = job_id
    returning * into run;

    perform platform.add_to_counter(c.name, jsonb_build_object('job', run.job) || c.labels, c.amount)
    from (
        values ('iiko_sync_duration_seconds_count', '{}'::jsonb, 1::numeric),
            ('iiko_sync_duration_seconds_sum', '{}', extract(epoch from run.finished_at - run.started_at))
        union all
        select 'iiko_sync_items_total', jsonb_build_object('action', s.key), s.value::numeric
        from jsonb_each(run.stats) s
    ) c (name, labels, amount);
    return run;
end;
$$;

comment on function iiko_import.close_run is 'Writes a job''s outcome to the journal and the metrics.';
