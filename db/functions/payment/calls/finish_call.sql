create function payment.finish_call(queued_id bigint, call_id bigint, attempt integer, outcome jsonb)
returns void
language plpgsql
as $$
declare
    made payment.call := payment.take_call(queued_id, call_id);
    verdict text := payment.judge_outcome(made, outcome);
    words text := left(coalesce(
        nullif(concat_ws(
            ': ', outcome #>> '{reply,code}', outcome #>> '{reply,parameter}',
            outcome #>> '{reply,description}'
        ), ''), 'HTTP ' || (outcome ->> 'status'), outcome ->> 'failure'
    ), 300);
begin
    -- Another worker has taken over, or the call is no longer needed.
    if made.attempts is distinct from attempt then
        return;
    elsif made.kind = 'ME' then
        update payment.shop s
        set asked_at = now(), is_refused = s.is_refused or outcome ->> 'status' = '401' is true
        where s.id = made.shop_id;
    elsif outcome ->> 'status' = '401' then
        perform payment.request('ME', made.shop_id, '/me');
    end if;

    if verdict = 'UNKNOWN' then
        update payment.call c set error = words where c.id = made.id;
        perform pgmq.delete('payments', queued_id);
        perform payment.queue_call(made, payment.next_try_at(made, outcome));
        return;
    end if;
    delete from payment.call c where c.id = made.id;
    if verdict = 'ANSWERED' then
        perform payment.take_reply(made, outcome -> 'reply');
    else
        perform payment.take_refusal(made, words);
    end if;
    perform payment.advance(made.payment_id) where made.payment_id is not null;
end;
$$;

comment on function payment.finish_call is
'Takes a call''s outcome, {status, reply, retry_after} or {failure}. An unknown one is repeated unchanged.';
