create function iiko_import.schedule_lane(key_id bigint, job_name text)
returns void
language plpgsql
as $$
declare
    queue text := (select j.queue from iiko_import.job j where j.job = job_name);
    queued_id bigint;
    next_at timestamptz;
begin
    perform iiko_import.lock_schedule(key_id);
    select min(w.ready_at) into next_at from iiko_import.planned_fetch w
    where (w.connection_id, w.job) = (key_id, job_name) and w.due_at is not null;
    -- The scheduler ticks once a minute, and looks a little further ahead than that.
    if next_at is null or next_at > clock_timestamp() + interval '70 seconds' then
        return;
    end if;

    select l.message_id into queued_id from iiko_import.lane l
    where (l.connection_id, l.job) = (key_id, job_name);
    if not platform.reschedule_message(queue, queued_id, next_at) then
        update iiko_import.lane l
        set message_id = (select pgmq.send(
            queue, jsonb_build_object('connection_id', key_id, 'job', job_name),
            greatest(next_at, now())
        ))
        where (l.connection_id, l.job) = (key_id, job_name);
    end if;
end;
$$;

comment on function iiko_import.schedule_lane is
'Sees to it that a lane with work coming due has its one message, timed for that work.';
