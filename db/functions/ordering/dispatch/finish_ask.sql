create function ordering.finish_ask(sent ordering."order", done ordering.iiko_step, outcome jsonb)
returns timestamptz
language plpgsql
as $$
declare
    is_lacking boolean := sent.id = any(ordering.record_reply(done, outcome));
    known ordering.dispatch;
begin
    update ordering.dispatch d
    set asked_at = done.started_at, is_absent = is_lacking and done.started_at >= d.quiet_at
    where d.order_id = sent.id
    returning * into known;

    return case
        when known.is_absent then now()
        when is_lacking and isfinite(known.quiet_at) then known.quiet_at
        else ordering.next_try_at(sent.id, outcome)
    end;
end;
$$;

comment on function ordering.finish_ask is
'Believes that iiko lacks an order only once no send of it can still be on its way.';
