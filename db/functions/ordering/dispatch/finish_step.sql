create function ordering.finish_step(started jsonb, outcome jsonb)
returns void
language plpgsql
as $$
declare
    done ordering.iiko_step := jsonb_populate_record(null::ordering.iiko_step, started);
    sent ordering."order";
    due_at timestamptz;
begin
    perform ordering.lock_orders(done.restaurant_id);
    -- Another worker has taken over. It knows of the doubt that this call left.
    if (platform.open_message('orders', done.message_id)).read_ct is distinct from done.read_count then
        return;
    end if;
    perform pgmq.delete('orders', done.message_id);

    if done.kind not in ('CHECK', 'CREATE', 'STATUS', 'ASK') then
        perform ordering.finish_follow(done, outcome);
        return;
    end if;
    select * into sent from ordering."order" o
    where o.id = done.order_ids[1] and o.status in ('AWAITING_PAYMENT', 'SENDING');
    if found then
        due_at := case done.kind
            when 'CHECK' then ordering.finish_check(sent, outcome)
            when 'CREATE' then ordering.finish_create(sent, outcome)
            when 'STATUS' then ordering.finish_status(sent, outcome)
            else ordering.finish_ask(sent, done, outcome)
        end;
        perform ordering.queue_dispatch(sent.id, least(due_at, sent.send_by));
    end if;
end;
$$;

comment on function ordering.finish_step is
'Takes a call''s outcome, {reply} or {code, iiko_code, message, retry_after, has_left}, and queues the next.';
