create function platform.broadcast(topic text, payload jsonb default '{}')
returns void
language sql
as $$
    select set_config('vitrina.actor', 'system', true);

    select platform.call_handler(s.handler, payload)
    from platform.subscription s where s.topic = broadcast.topic order by s.handler;
$$;

comment on function platform.broadcast is
'Runs a topic''s subscribers here and now: all of them, or none.';
