create function platform.handle_event(queue text, message_id bigint)
returns void
language plpgsql
as $$
declare
    event pgmq.message_record := platform.open_message(queue, message_id);
    started_at timestamptz := clock_timestamp();
begin
    if event.msg_id is not null then
        perform set_config('vitrina.caused_at', event.headers ->> 'caused_at', true);
        perform platform.call_handler(event.message ->> 'handler', event.message -> 'payload');
        perform pgmq.delete(queue, message_id);
        perform platform.add_to_counter(
            'vitrina_event_duration_seconds_' || c.part,
            jsonb_build_object('handler', event.message -> 'handler'), c.amount
        ) from (
            values ('count', 1), ('sum', extract(epoch from clock_timestamp() - started_at))
        ) c (part, amount);
    end if;
end;
$$;

comment on function platform.handle_event is 'Handles an event and acknowledges it, or does neither.';
