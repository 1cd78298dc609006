create function iiko_import.track_iiko_outage(key_id bigint, job_name text, has_failed boolean)
returns void
language plpgsql
as $$
begin
    update iiko_import.connection_state c set failing_since = null, failing_jobs = '{}', is_iiko_down = false
    where c.connection_id = key_id and not has_failed and c.failing_since is not null;

    update iiko_import.connection_state c
    set failing_since = coalesce(c.failing_since, now()),
        failing_jobs = array_remove(c.failing_jobs, job_name) || job_name,
        is_iiko_down = c.failing_since <= now() - interval '1 minute' is true
            and array_remove(c.failing_jobs, job_name) <> '{}'
    where c.connection_id = key_id and has_failed;
end;
$$;

comment on function iiko_import.track_iiko_outage is
'iiko is down for a key once calls of two kinds have failed for a minute, and until any is answered.';
