create function ordering.finish_trial_call(sent ordering."order", done_call text, outcome jsonb)
returns void
language plpgsql
as $$
declare
    trial ordering.till_trial := (select t from ordering.till_trial t where t.order_id = sent.id);
    reply jsonb := outcome -> 'reply';
    twin_id uuid := nullif(iiko_import.json_uuid(reply #> '{orderInfo,id}'), sent.iiko_order_id);
begin
    if done_call = 'INSPECT' and reply #> '{orders,0,order}' is not null then
        trial.next_call := null;
        trial.till_total := round(iiko_import.json_amount(reply #> '{orders,0,order,sum}'), 2);
        trial.finding := coalesce(trial.finding, ordering.judge_trial(trial, sent, reply -> 'orders'));
        if trial.kind = 'HALVES' then
            trial.finding := ordering.learn_halving(trial, sent);
        end if;
    elsif twin_id is not null and reply #>> '{orderInfo,creationStatus}' <> 'Error' then
        perform ordering.follow_duplicate_order(sent, twin_id);
        trial.finding := 'DOUBLED';
        trial.next_call := 'INSPECT';
    elsif reply #>> '{orderInfo,creationStatus}' = 'InProgress' then
        trial.command_id := iiko_import.json_uuid(reply -> 'correlationId');
        trial.next_call := 'REPEAT_STATUS';
    elsif done_call <> 'INSPECT'
        and (reply ->> 'state' in ('Success', 'Error') or reply ? 'orderInfo' or ordering.is_refusal(outcome))
    then
        trial.next_call := 'INSPECT';
    elsif trial.waits < 4 and not ordering.is_refusal(outcome) then
        trial.waits := trial.waits + 1;
        trial.due_at := now() + trial.waits * interval '2 seconds';
    else
        -- Cancelling matters more than the answer.
        trial.finding := coalesce(trial.finding, 'UNKNOWN');
        trial.next_call := null;
    end if;

    update ordering.till_trial t
    set (next_call, due_at, waits, command_id, till_total, finding)
        = (trial.next_call, trial.due_at, trial.waits, trial.command_id, trial.till_total, trial.finding)
    where t.order_id = sent.id;
end;
$$;

comment on function ordering.finish_trial_call is
'Takes iiko''s answer to a repeat of a test order, or to a look at it, and names the next call.';
