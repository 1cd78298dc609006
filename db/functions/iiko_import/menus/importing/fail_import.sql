create function iiko_import.fail_import(import_run_id bigint, code text, cause jsonb)
returns void
language sql
as $$
    update iiko_import.import_run r
    set status = 'FAILED', error_code = code, error = cause,
        finished_at = clock_timestamp()
    where r.id = import_run_id and r.status = 'RUNNING';
$$;

comment on function iiko_import.fail_import is 'Ends a restaurant''s import with nothing changed.';
