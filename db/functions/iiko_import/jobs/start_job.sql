create function iiko_import.start_job(queue text, queued_id bigint, message jsonb)
returns setof iiko_import.started_job
language plpgsql
as $$
declare
    key_id bigint := substring(message ->> 'connection_id' from '^\d{1,18}$')::bigint;
    job_name text := message ->> 'job';
    is_open boolean;
    run_id bigint;
begin
    perform iiko_import.lock_schedule(key_id);
    is_open := (platform.open_message(queue, queued_id)).msg_id is not null;

    if not exists (
        select from iiko_import.lane l
        where (l.connection_id, l.job, l.message_id) = (key_id, job_name, queued_id)
    ) then
        -- Not the lane's own message, such as a retried one: it only asks for the job.
        perform pgmq.delete(queue, queued_id), iiko_import.request_job(key_id, job_name, 'MANUAL')
        where is_open;
        return;
    end if;

    -- The lane's message has come back, so whoever was running its job is gone.
    perform iiko_import.abandon_job(r.id, is_retried => is_open)
    from iiko_import.sync_run r
    where (r.connection_id, r.job) = (key_id, job_name)
        and r.status = 'RUNNING' and r.message_id is not null;

    if is_open then
        run_id := iiko_import.claim_due_fetches(key_id, job_name, queued_id);
    end if;
    if run_id is null then
        perform pgmq.delete(queue, queued_id), iiko_import.schedule_lane(key_id, job_name);
        return;
    end if;

    perform iiko_import.begin_import(run_id, r)
    from iiko_import.sync_state s join restaurant.restaurant r on r.id = s.restaurant_id
    where s.connection_id = key_id and s.job = 'MENU' and s.running_run_id = run_id;
    return next iiko_import.describe_job(run_id);
end;
$$;

comment on function iiko_import.start_job is
'Turns a lane''s message into a running job, or acknowledges it if there is nothing to do.';
