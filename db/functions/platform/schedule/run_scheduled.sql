create function platform.run_scheduled(topic text)
returns void
language plpgsql
set lock_timeout = '2s'
as $$
declare
    task jsonb;
begin
    perform set_config('vitrina.actor', 'system', true);
    update platform.scheduled_run s set started_at = now()
    where s.topic = (
        select r.topic from platform.scheduled_run r where r.topic = run_scheduled.topic
        for update skip locked
    );
    for task in
        select jsonb_build_object('handler', handler, 'payload', '{}'::jsonb)
        from platform.subscribers(topic) handler
    loop
        begin
            perform platform.call_handler(task ->> 'handler', task -> 'payload');
        exception when others then
            raise warning '% failed: %', task ->> 'handler', sqlerrm;
            -- On the queue it is retried, and set aside where people see it if it goes on failing.
            perform pgmq.send('events', task)
            where not exists (select from pgmq.q_events e where e.message = task)
                and not exists (select from platform.set_aside_message m where m.message = task);
        end;
    end loop;
end;
$$;

comment on function platform.run_scheduled is
'Runs a topic''s subscribers on schedule. One that fails, or waits for a lock, is left to a worker.';
