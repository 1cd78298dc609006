create function notification.finish_sending(queue_id bigint, reply jsonb)
returns text
language plpgsql
as $$
declare
    message notification.message := notification.lock_message(queue_id);
    asked_pause interval := notification.asked_pause(reply);
    verdict text := case when message.must_ask then notification.read_sms_status(reply)
        else notification.read_reply(message.provider, reply) end;
    outcome notification.send_outcome := (select o from notification.send_outcome o where o.code = verdict);
begin
    -- A worker that stalled past its lease finds the message taken over.
    if message.status is distinct from 'SENDING' then
        return null;
    end if;
    update notification.provider_state s
    set paused_until = greatest(s.paused_until, clock_timestamp() + coalesce(asked_pause, outcome.pause))
    where s.provider = message.provider;
    update notification.message m
    set status = 'QUEUED', attempted_at = clock_timestamp(), provider_message_id = reply ->> 'message_id',
        doubts = m.doubts + (verdict = 'NO_ANSWER')::integer,
        -- A repeat that is refused as one shows that the first may have got there after all.
        must_ask = m.provider = 'SMS'
            and (verdict in ('NO_ANSWER', 'STILL_UNKNOWN') or (verdict = 'REPEATED' and m.doubts > 0)),
        error_code = nullif(verdict, 'SENT'), error = notification.explain_outcome(verdict, reply)
    where m.id = message.id returning m.* into message;
    perform notification.track_health(message.provider, 'SEND', verdict, reply);
    perform notification.update_chat_after_send(message, verdict, reply ->> 'moved_to');

    if outcome.is_final or (not message.must_ask and message.doubts >= (
        select l.max_doubts from notification.provider_limit l where l.provider = message.provider
    )) then
        perform notification.close_message(message, case verdict when 'SENT' then 'SENT' else 'FAILED' end);
    else
        perform notification.queue_message(message, clock_timestamp() + case
            when verdict = 'REPEATED' then '1 minute'
            when verdict in ('MOVED', 'NOT_RECEIVED') then '0'
            -- A chat's few doubtful tries are spread out, so that a short stall does not use them up.
            when verdict = 'NO_ANSWER' and not message.must_ask
                then notification.retry_delay(3 * message.doubts)
            else coalesce(asked_pause, notification.retry_delay(message.attempts))
        end);
    end if;
    perform pgmq.delete('messages', queue_id);
    return verdict;
end;
$$;

comment on function notification.finish_sending is
'Judges a reply, and closes the message or queues it again.';
