create function iiko_import.on_tick()
returns void
language sql
as $$
    -- Only the lanes that need it, since arming one holds its connection's lock.
    select iiko_import.schedule_lane(w.connection_id, w.job)
    from iiko_import.planned_fetch w join iiko_import.lane l using (connection_id, job)
    where w.due_at is not null and w.ready_at < now() + interval '70 seconds'
        and (l.message_id is null or w.ready_at <= now())
    group by w.connection_id, w.job order by w.connection_id;

    -- A file's import has no message that could come back if its command is killed.
    select iiko_import.finish_job(r.id, 'WORKER_LOST', platform.sentence('WORKER_LOST.command'))
    from iiko_import.sync_run r
    where r.status = 'RUNNING' and r.message_id is null and r.started_at < now() - interval '10 minutes';
$$;

comment on function iiko_import.on_tick is 'Queues the jobs that come due before the next tick.';
