create function payment.judge_outcome(made payment.call, outcome jsonb)
returns text
language sql immutable
return case
    -- Taking this for an answer would only send the same again at once, under a new key.
    when made.kind in ('CAPTURE', 'CANCEL') and outcome #>> '{reply,status}' not in ('succeeded', 'canceled')
        then 'UNKNOWN'
    when
        outcome ->> 'status' = '200' and (
            jsonb_typeof(outcome #> '{reply,items}') = 'array' or outcome -> 'reply' ? 'account_id'
            or outcome -> 'reply' ? 'id'
            and outcome #>> '{reply,status}' in ('pending', 'waiting_for_capture', 'succeeded', 'canceled')
        )
        then 'ANSWERED'
    -- A question is asked until it is answered.
    when made.body is null then 'UNKNOWN'
    -- A refused secret says nothing of an earlier attempt, and may be mended. Only a guest cannot wait.
    when outcome ->> 'status' = '401'
        then case when made.kind = 'CREATE' and made.attempts = 1 then 'REFUSED' else 'UNKNOWN' end
    when outcome ->> 'status' in ('400', '403', '404') and outcome -> 'reply' ? 'code' then 'REFUSED'
    else 'UNKNOWN'
end;

comment on function payment.judge_outcome is 'Whether a call was ANSWERED, was REFUSED, or is UNKNOWN.';
