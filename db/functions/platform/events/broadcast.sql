create function platform.broadcast(topic text, payload jsonb default '{}')
returns void
language sql
as $$
    select set_config('vitrina.actor', 'system', true);

    select platform.call_handler(handler, payload) from platform.subscribers(topic) handler;
$$;

comment on function platform.broadcast is
'Runs a topic''s subscribers here and now: all of them, or none.';
