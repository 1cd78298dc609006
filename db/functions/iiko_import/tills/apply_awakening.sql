create function iiko_import.apply_awakening(job_id bigint, woken jsonb)
returns void
language plpgsql
as $$
declare
    run iiko_import.sync_run := iiko_import.lock_job(job_id);
    woken_ids uuid[] := array(select iiko_import.json_uuid(id) from jsonb_array_elements(woken) id);
begin
    if run.id is null then
        return;
    end if;
    update iiko_import.terminal_group t set is_asleep = false
    where t.connection_id = run.connection_id and t.id = any(woken_ids);
    perform iiko_import.request_job(run.connection_id, 'TILLS', 'SCHEDULE', array(
        select r.id from iiko_import.job_restaurants(job_id) r where r.iiko_terminal_group_id = any(woken_ids)
    ));

    -- This takes the woken ones out of the job, so that it fails only for the others.
    perform iiko_import.plan_till_waking(run.connection_id);
    if exists (select from iiko_import.job_restaurants(job_id)) then
        perform iiko_import.finish_job(
            job_id, 'STILL_ASLEEP', platform.sentence('STILL_ASLEEP.terminal_group')
        );
    else
        perform iiko_import.finish_job(job_id);
    end if;
end;
$$;

comment on function iiko_import.apply_awakening is
'Notes which terminal groups iiko has woken, and has their tills checked.';
