create function platform.run_scheduled(topic text)
returns void
language plpgsql
set lock_timeout = '2s'
as $$
begin
    perform set_config('vitrina.actor', 'system', true);
    update platform.scheduled_run s set started_at = now()
    where s.topic = (
        select r.topic from platform.scheduled_run r where r.topic = run_scheduled.topic
        for update skip locked
    );
    perform platform.handle_now(topic, '{}', 'events');
end;
$$;

comment on function platform.run_scheduled is
'Runs a topic''s subscribers on schedule. One that fails, or waits for a lock, is left to a worker.';
