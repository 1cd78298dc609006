create function iiko_import.abandon_job(job_id bigint, is_retried boolean)
returns void
language plpgsql
as $$
declare
    run iiko_import.sync_run := iiko_import.close_run(
        job_id, 'WORKER_LOST', platform.sentence('WORKER_LOST.worker'), '{}'
    );
begin
    if is_retried then
        update iiko_import.sync_state s
        set running_run_id = null, due_at = least(s.due_at, run.started_at), trigger = run.trigger
        where s.connection_id = run.connection_id and s.running_run_id = run.id;
    else
        perform iiko_import.record_job_outcome(run);
    end if;
end;
$$;

comment on function iiko_import.abandon_job is 'Fails a job whose worker is gone; its work is due again.';
