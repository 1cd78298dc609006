create function platform.publish(
    topic text,
    payload jsonb default '{}',
    queue text default 'events',
    not_before timestamptz default null,
    delay interval default null
)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    message jsonb;
    waiting_id bigint;
    -- An event raised while handling another is as old as the change behind both.
    caused_at timestamptz := coalesce(
        not_before, nullif(current_setting('vitrina.caused_at', true), '')::timestamptz, now()
    );
begin
    for message in
        select jsonb_build_object('handler', handler, 'payload', payload)
        from platform.subscribers(topic) handler
    loop
        -- An equal message that nobody has read yet does for both. The lock keeps workers
        -- off it until this transaction's changes are there for its handler to see.
        execute format(
            'select msg_id from pgmq.%I where read_ct = 0 and message = $1 and vt > $2
             limit 1 for share skip locked', pgmq.format_table_name(queue, 'q')
        ) into waiting_id
        -- Delayed events that are due take no more, or continuous edits could hold one for ever.
        using message, case when delay > '0' then clock_timestamp() else '-infinity' end::timestamptz;
        if waiting_id is null then
            perform pgmq.send(
                queue, message, jsonb_build_object('caused_at', caused_at),
                coalesce(not_before, clock_timestamp() + delay, now())
            );
        end if;
    end loop;
end;
$$;

comment on function platform.publish is 'Queues an event for each subscriber, in this transaction.';

grant execute on function platform.publish to vitrina_staff;
