create function iiko_import.lock_job(job_id bigint)
returns iiko_import.sync_run
language plpgsql
as $$
begin
    perform iiko_import.lock_schedule(r.connection_id) from iiko_import.sync_run r where r.id = job_id;
    return (select r from iiko_import.sync_run r where r.id = job_id and r.status = 'RUNNING');
end;
$$;

comment on function iiko_import.lock_job is
'Locks a running job. Null if it has ended, so a worker that was given up on changes nothing.';
