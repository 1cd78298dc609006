create function iiko_import.free_lane(run iiko_import.sync_run)
returns void
language plpgsql
as $$
begin
    perform pgmq.delete(j.queue, run.message_id) from iiko_import.job j where j.job = run.job;
    update iiko_import.lane l
    set message_id = null, not_before = greatest(l.not_before, clock_timestamp() + l.gap),
        last_duration = clock_timestamp() - run.started_at
    where (l.connection_id, l.job) = (run.connection_id, run.job);
    perform iiko_import.schedule_lane(run.connection_id, run.job);
end;
$$;

comment on function iiko_import.free_lane is 'Acknowledges a job''s message and queues the next.';
