create function ordering.start_step(queued_id bigint, message jsonb, iiko_timeout integer)
returns table (connection_id bigint, path text, body text, seconds numeric, step text)
language plpgsql
-- Or the call to iiko would be planned anew each time, which takes longer than running it.
set plan_cache_mode = force_generic_plan
as $$
declare
    sent ordering."order" := (
        select o from ordering."order" o
        where o.id = substring(message ->> 'order_id' from '^\d{1,18}$')::bigint
    );
    next ordering.iiko_step;
    seconds_left numeric;
begin
    next.restaurant_id
        := coalesce(sent.restaurant_id, substring(message ->> 'restaurant_id' from '^\d{1,18}$')::bigint);
    perform ordering.lock_orders(next.restaurant_id);
    next.message_id := queued_id;
    next.read_count := (platform.open_message('orders', queued_id)).read_ct;
    next.started_at := clock_timestamp();

    if next.read_count is null then
        return;
    elsif sent.id is not null then
        next.order_ids := array[sent.id];
        next.kind := ordering.next_dispatch(sent, queued_id, iiko_timeout);
    else
        select f.kind, f.order_ids into next.kind, next.order_ids
        from ordering.next_follow_step(next.restaurant_id, queued_id) f;
    end if;
    if next.kind is null then
        perform pgmq.delete('orders', queued_id);
        return;
    end if;

    -- The call and the till share the time that is left, so that iiko voids what would come late.
    seconds_left := extract(epoch from sent.send_by - next.started_at);
    seconds := least(iiko_timeout + 2, case when next.kind = 'CREATE' then seconds_left / 2 end);
    return query
    select r.iiko_connection_id, c.path, c.body::text, seconds, to_jsonb(next)::text
    from restaurant.restaurant r, ordering.iiko_call(next, floor(seconds_left - seconds)::integer) c
    where r.id = next.restaurant_id;
end;
$$;

comment on function ordering.start_step is
'The call that a message stands for, and how long it may take. No row if there is none to make.';
