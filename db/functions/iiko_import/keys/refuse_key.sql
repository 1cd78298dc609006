create function iiko_import.refuse_key(run iiko_import.sync_run, cause jsonb)
returns void
language sql
as $$
    update iiko_import.connection_state c
    set refusal = cause, token = null,
        refused_until = now() + platform.setting_value('refusal_pause')::interval
    where c.connection_id = run.connection_id;

    -- One refusal answers a person's request for the key's other restaurants too.
    update iiko_import.sync_state s
    set trigger = 'SCHEDULE', answered_at = clock_timestamp(),
        error_code = run.error_code, error = run.error
    where (s.connection_id, s.job, s.trigger) = (run.connection_id, run.job, 'MANUAL')
        and run.trigger = 'MANUAL' and s.running_run_id is null;
$$;

comment on function iiko_import.refuse_key is 'Leaves a key that iiko has refused alone for a while.';
