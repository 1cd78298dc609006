create function iiko_import.apply_tills(job_id bigint, listed jsonb)
returns void
language plpgsql
as $$
declare
    run iiko_import.sync_run := iiko_import.lock_job(job_id);
begin
    if run.id is null then
        return;
    end if;
    perform iiko_import.record_tills(run, listed);

    -- A till that has just fallen silent may be asleep, which only the list of groups can tell.
    perform iiko_import.hasten_job(run.connection_id, 'TERMINALS', '1 minute')
    where exists (
        select from iiko_import.job_restaurants(job_id) r
        join iiko_import.till_state t on t.restaurant_id = r.id
        where t.silent_since = run.started_at
    );

    update iiko_import.sync_state s
    set due_at = case
        when t.is_down then iiko_import.next_turn_at(least(j.period, '1 minute'), s.connection_id)
        else least(s.due_at, now() + interval '15 seconds')
    end
    from iiko_import.till_state t, iiko_import.job j
    where (s.connection_id, s.running_run_id) = (run.connection_id, run.id) and j.job = s.job
        and t.restaurant_id = s.restaurant_id and t.silent_since is not null
        -- Unless it was asked for again meanwhile, as after being woken.
        and s.due_at > clock_timestamp();
    perform iiko_import.finish_job(job_id);
end;
$$;

comment on function iiko_import.apply_tills is
'Takes iiko''s word on tills, and looks sooner at silent ones.';
