create function ordering.refuse_while_behind()
returns void
language plpgsql stable
as $$
begin
    perform from (
        select from pgmq.q_orders m where m.vt < now() - interval '2 seconds' and m.message ? 'order_id'
        union all
        select from pgmq.q_payments m where m.vt < now() - interval '2 seconds'
    ) late offset 49 limit 1;
    -- A worker that has missed two beats is restarting or down, which ordering.closure judges.
    if found and exists (
        select from platform.heartbeat h
        where h.process = 'worker' and h.beat_at > now() - interval '7 seconds'
    ) then
        perform platform.refuse(429, 'OVERLOADED.orders');
    end if;
end;
$$;

comment on function ordering.refuse_while_behind is
'Turns new orders away while the workers are far behind. Otherwise the wait would grow until no order got
through, since each guest who waits keeps asking for news.';
