create function ordering.refuse_while_behind()
returns void
language plpgsql stable
as $$
begin
    perform from (
        select from pgmq.q_orders m where m.vt < now() - interval '2 seconds'
        union all
        select from pgmq.q_payments m where m.vt < now() - interval '2 seconds'
    ) late offset 49 limit 1;
    if found then
        perform platform.refuse(429, 'OVERLOADED.orders');
    end if;
end;
$$;

comment on function ordering.refuse_while_behind is
'Turns new orders away while the workers are far behind. Otherwise the wait would grow until no order got
through, since each guest who waits keeps asking for news.';
