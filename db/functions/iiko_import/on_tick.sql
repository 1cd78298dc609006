create function iiko_import.on_tick()
returns void
language sql
as $$
    select iiko_import.arm_lane(l.connection_id, l.job)
    from iiko_import.lane l order by l.connection_id;

    -- A file's import has no message that could come back if its command is killed.
    select iiko_import.finish_job(r.id, 'WORKER_LOST', 'The command stopped before it had finished.')
    from iiko_import.sync_run r
    where r.status = 'RUNNING' and r.message_id is null and r.started_at < now() - interval '10 minutes';
$$;

comment on function iiko_import.on_tick is 'Queues the jobs that come due before the next tick.';
