create function platform.call_handler(handler_name text, payload jsonb)
returns void
language plpgsql
as $$
begin
    if not exists (select from platform.subscription s where s.handler = handler_name) then
        raise 'There is no event handler %', handler_name;
    end if;
    execute format(
        'select %s(%s)', handler_name::regproc,
        case when to_regprocedure(handler_name || '(jsonb)') is not null then '$1' end
    ) using payload;
end;
$$;

comment on function platform.call_handler is 'Runs one subscriber, and nothing but a subscriber.';
