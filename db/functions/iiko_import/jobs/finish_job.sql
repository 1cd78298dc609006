create function iiko_import.finish_job(
    job_id bigint, code text default null, cause jsonb default null, counts jsonb default '{}'
)
returns void
language plpgsql
as $$
declare
    run iiko_import.sync_run := iiko_import.lock_job(job_id);
begin
    if run.id is null then
        return;
    end if;
    run := iiko_import.close_run(job_id, code, cause, counts);
    if run.message_id is null then
        return;
    end if;

    if run.job = 'NEW_KEY' then
        -- Unless a person has entered another meanwhile.
        update franchise.iiko_connection k set candidate_key = null
        from iiko_import.sync_state s
        where k.id = run.connection_id and s.running_run_id = run.id and s.due_at is null;
    elsif code = 'KEY_REFUSED' then
        perform iiko_import.refuse_key(run, cause);
    elsif code is null then
        perform iiko_import.lift_key_refusal(run.connection_id);
    end if;
    perform iiko_import.pace_lane(run.connection_id, run.job, code);
    perform iiko_import.record_job_outcome(run);
    perform iiko_import.free_lane(run);
end;
$$;

comment on function iiko_import.finish_job is 'Ends a job, failed if a code is given.';
