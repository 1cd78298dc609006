create function platform.handle_now(topic text, payload jsonb, queue text)
returns void
language plpgsql
as $$
declare
    handler text;
    task jsonb;
begin
    for handler in select platform.subscribers(topic) loop
        begin
            perform platform.call_handler(handler, payload);
        exception when others then
            raise warning '% failed: %', handler, sqlerrm;
            task := jsonb_build_object('handler', handler, 'payload', payload);
            -- On the queue it is retried, and set aside where people see it if it goes on failing.
            perform pgmq.send(queue, task)
            where not exists (select from platform.pending_event e where e.message = task)
                and not exists (select from platform.set_aside_message m where m.message = task);
        end;
    end loop;
end;
$$;

comment on function platform.handle_now is
'Runs a topic''s subscribers at once. One that fails, or outlasts the caller''s lock_timeout, is queued.';
