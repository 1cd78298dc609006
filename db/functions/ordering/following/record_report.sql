create function ordering.record_report(of_order bigint, info jsonb)
returns void
language plpgsql
as $$
declare
    sent ordering."order" := (select o from ordering."order" o where o.id = of_order);
    error jsonb := info -> 'errorInfo';
    words text
        := concat_ws(' ', coalesce(error ->> 'message', error ->> 'description'), error ->> 'errorReason');
begin
    if info ->> 'creationStatus' = 'Success' then
        sent := ordering.refuse_dear_halves(sent, info -> 'order');
        perform ordering.advance_kitchen_status(
            sent, info -> 'order', iiko_import.json_number(info -> 'timestamp')
        );
    elsif info ->> 'creationStatus' in ('Error', 'Cancelled') is not true
        or sent.kitchen_status is not null then
        return;
    elsif error ->> 'code' = 'DuplicatedOrderId' then
        -- An earlier send arrived after all, so there must never be another.
        update ordering.dispatch d set quiet_at = 'infinity' where d.order_id = of_order;
    elsif sent.status = 'SENDING' then
        perform ordering.fail_order(of_order, ordering.read_rejection(sent, error ->> 'code', words));
    elsif sent.failure_code = 'UNCONFIRMED' then
        perform ordering.settle_unconfirmed_order(
            of_order, ordering.read_rejection(sent, error ->> 'code', words)
        );
    end if;
end;
$$;

comment on function ordering.record_report is 'Takes iiko''s word on one order, however it came.';
