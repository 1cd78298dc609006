create function platform.call_handler(handler_name text, payload jsonb)
returns void
language plpgsql
as $$
declare
    known platform.subscription;
begin
    select * into known from platform.subscription s where s.handler = handler_name;
    if not found then
        raise 'There is no event handler %', handler_name;
    end if;
    execute format('select %s(%s)', known.handler::regproc, case when known.takes_payload then '$1' end)
    using payload;
end;
$$;

comment on function platform.call_handler is 'Runs one subscriber, and nothing but a subscriber.';
