create function ordering.finish_create(sent ordering."order", outcome jsonb)
returns timestamptz
language plpgsql
as $$
declare
    cause text;
begin
    if outcome ? 'reply' then
        -- A 200 says only that iiko has begun.
        update ordering.dispatch d
        set correlation_id = iiko_import.json_uuid(outcome #> '{reply,correlationId}'), waits = 0
        where d.order_id = sent.id and outcome #>> '{reply,orderInfo,creationStatus}' = 'InProgress';
        -- An error about a repeated send says nothing of the first, whatever its code. So iiko is asked.
        perform ordering.record_report(sent.id, outcome #> '{reply,orderInfo}')
        from ordering.dispatch d
        where d.order_id = sent.id and (
            d.open_sends = 1 or outcome #>> '{reply,orderInfo,creationStatus}' = 'Success'
            or outcome #>> '{reply,orderInfo,errorInfo,code}' = 'DuplicatedOrderId'
        );
    elsif outcome ->> 'iiko_code' = 'DuplicatedOrderId' then
        perform ordering.record_report(
            sent.id, '{"creationStatus": "Error", "errorInfo": {"code": "DuplicatedOrderId"}}'
        );
    elsif ordering.is_refusal(outcome) or outcome -> 'has_left' = 'false'
        or outcome ->> 'code' in ('RATE_LIMITED', 'UNREACHABLE') then
        if ordering.is_refusal(outcome) then
            cause := ordering.read_rejection(sent, outcome ->> 'iiko_code', outcome ->> 'message');
        end if;
        -- This send did not count. An earlier one may have, so iiko is asked before anything else.
        update ordering.dispatch d
        set open_sends = d.open_sends - 1, quiet_at = now(), refusal_code = coalesce(d.refusal_code, cause)
        where d.order_id = sent.id;
    end if;
    return case when cause is not null then now() else ordering.next_try_at(sent.id, outcome) end;
end;
$$;

comment on function ordering.finish_create is
'Tells a send that surely failed from one that may have arrived.';
