create function ordering.finish_cancel(sent ordering."order", kind text, outcome jsonb)
returns void
language plpgsql
as $$
declare
    reply jsonb := outcome -> 'reply';
    command_id uuid := iiko_import.json_uuid(reply -> 'correlationId');
begin
    if kind = 'CANCEL_LOOK' and jsonb_typeof(reply -> 'orders') = 'array' then
        update ordering."order" o set must_look_before_cancel = false, cancels_left = o.cancels_left + 1
        where o.id = sent.id;
        perform ordering.record_reports(sent.restaurant_id, reply -> 'orders');
    elsif kind = 'CANCEL' and command_id is not null then
        -- A 200 says only that iiko has begun.
        update ordering."order" o set cancels_left = 0, cancel_command_id = command_id, cancel_due_at = now()
        where o.id = sent.id;
    elsif reply ->> 'state' = 'Success' then
        update ordering."order" o set cancel_command_id = null where o.id = sent.id;
        perform ordering.advance_kitchen_status(sent, '{"status": "Cancelled"}', sent.kitchen_total_as_of);
    elsif reply ->> 'state' = 'Error' or ordering.is_refusal(outcome)
        or kind <> 'CANCEL_STATUS' and sent.cancels_left = 0 then
        update ordering."order" o
        set cancels_left = 0, cancel_command_id = null, has_cancel_failed = o.kitchen_status <> 'CANCELLED'
        where o.id = sent.id;
        update ordering.contact c
        set cancel_error = left(coalesce(
            reply ->> 'errorReason', reply #>> '{exception,message}', reply ->> 'exception',
            outcome ->> 'message'
        ), 1000)
        where c.order_id = sent.id;
    else
        -- Each wait is as long as all before it, so a till that is off for hours costs few calls.
        update ordering."order" o
        set must_look_before_cancel = o.cancel_asked_by is not distinct from 'GUEST', cancel_due_at = now()
            + greatest(now() - case
                when kind = 'CANCEL_STATUS' then o.cancel_sent_at else o.cancel_asked_at
            end, '2 seconds')
        where o.id = sent.id;
    end if;
end;
$$;

comment on function ordering.finish_cancel is
'Follows a request to cancel an order until the till has done it, or it is certain that a person must.';
