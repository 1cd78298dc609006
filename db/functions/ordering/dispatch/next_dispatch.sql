create function ordering.next_dispatch(sent ordering."order", queued_id bigint, iiko_timeout integer)
returns text
language plpgsql
as $$
declare
    known ordering.dispatch
        := (select d from ordering.dispatch d where (d.order_id, d.message_id) = (sent.id, queued_id));
    time_left interval := sent.send_by - clock_timestamp();
begin
    if known.order_id is null then
        return null;
    elsif known.open_sends > 0 and not known.is_absent then
        if time_left > '0' and known.correlation_id is not null then
            return 'STATUS';
        elsif known.asked_at >= sent.send_by is not true then
            return 'ASK';
        end if;
        perform ordering.fail_order(sent.id, 'UNCONFIRMED');
        return null;
    elsif sent.awaits_payment and not known.must_check_address and known.refusal_code is null
        and time_left > '0' then
        perform ordering.await_payment(sent);
        return null;
    -- iiko blocks keys that repeat a request endlessly.
    elsif known.refusal_code is not null or time_left < '10 seconds' or known.open_sends >= 6 then
        perform ordering.fail_order(sent.id, coalesce(known.refusal_code, 'TIMED_OUT'));
        return null;
    elsif known.must_check_address then
        return 'CHECK';
    elsif sent.due_at is not null and known.open_sends = 0 and ordering.hold_for_till(sent) then
        return null;
    end if;

    -- Committed before the call, so a worker that dies during it leaves the doubt behind.
    update ordering.dispatch d
    set open_sends = d.open_sends + 1, is_absent = false,
        quiet_at = clock_timestamp() + make_interval(secs => iiko_timeout + 3)
    where d.order_id = sent.id;
    return 'CREATE';
end;
$$;

comment on function ordering.next_dispatch is
'What an order that is being sent needs next. It is sent only while iiko is known not to have it.';
