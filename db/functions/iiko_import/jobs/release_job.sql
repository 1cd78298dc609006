create function iiko_import.release_job(job_id bigint)
returns void
language plpgsql
as $$
declare
    run iiko_import.sync_run := iiko_import.lock_job(job_id);
begin
    if run.id is not null then
        perform iiko_import.abandon_job(job_id, is_retried => true);
        perform iiko_import.free_lane(run);
    end if;
end;
$$;

comment on function iiko_import.release_job is 'Hands a stopping worker''s job straight to the next.';
