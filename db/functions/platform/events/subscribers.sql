create function platform.subscribers(topic text)
returns setof text
language plpgsql stable
as $$
begin
    return query select s.handler from platform.subscription s where s.topic = subscribers.topic order by 1;
    if not found then
        raise 'There is no topic "%"', topic using hint = 'Declare it in the view platform.subscription.';
    end if;
end;
$$;

comment on function platform.subscribers is 'The handlers of a topic. An unknown topic is an error.';
