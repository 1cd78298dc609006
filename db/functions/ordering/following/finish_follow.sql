create function ordering.finish_follow(done ordering.iiko_step, outcome jsonb)
returns void
language plpgsql
as $$
declare
    period interval := platform.setting_value('order_poll_interval')::interval;
    sent ordering."order" := (select o from ordering."order" o where o.id = done.order_ids[1]);
    lacking bigint[];
begin
    if done.kind = 'FOLLOW' then
        lacking := ordering.record_reply(done, outcome);
        perform ordering.settle_unconfirmed_order(o.id, 'TIMED_OUT')
        from ordering."order" o
        where o.id = any(lacking) and o.send_by < done.started_at - interval '1 minute';
    elsif done.kind in ('CANCEL_LOOK', 'CANCEL', 'CANCEL_STATUS') then
        perform ordering.finish_cancel(sent, done.kind, outcome);
    else
        perform ordering.finish_trial_call(sent, done.kind, outcome);
    end if;

    perform ordering.queue_follower(done.restaurant_id, case
        when ordering.is_refusal(outcome) and done.kind = 'FOLLOW'
            then platform.setting_value('refusal_pause')::interval
        when ordering.asked_pause(outcome) is not null
            then greatest(least(ordering.asked_pause(outcome), '1 hour'), period)
        else (
            select least(
                ordering.follow_period(done.restaurant_id), min(greatest(e.due_at - now(), '500 ms'))
            )
            from ordering.pending_errand e where e.restaurant_id = done.restaurant_id
        )
    end);
end;
$$;

comment on function ordering.finish_follow is
'Takes the news of a restaurant''s orders, and queues the next look.';
