create function iiko_import.apply_zones(job_id bigint, listed jsonb)
returns void
language sql
as $$
    select iiko_import.lock_job(job_id);
    select iiko_import.merge_restrictions(job_id, listed);
    select iiko_import.finish_job(job_id);
$$;

comment on function iiko_import.apply_zones is 'Ends the job that fetches delivery restrictions alone.';
