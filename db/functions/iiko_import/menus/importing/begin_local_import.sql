create function iiko_import.begin_local_import(target restaurant.restaurant, cause text)
returns iiko_import.import_run
language plpgsql
as $$
declare
    job_id bigint;
    run_id bigint;
begin
    insert into iiko_import.sync_run (connection_id, job, trigger, triggered_by)
    values (target.iiko_connection_id, 'MENU', cause, iiko_import.current_asker())
    returning id into job_id;
    run_id := iiko_import.begin_import(job_id, target);
    return (select r from iiko_import.import_run r where r.id = run_id);
end;
$$;

comment on function iiko_import.begin_local_import is
'Opens a job and its import for a reply that is at hand: a FILE, or a held one to ACCEPT.';
