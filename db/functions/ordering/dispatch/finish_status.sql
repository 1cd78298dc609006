create function ordering.finish_status(sent ordering."order", outcome jsonb)
returns timestamptz
language plpgsql
as $$
begin
    if outcome #>> '{reply,state}' = 'InProgress' then
        return ordering.next_try_at(sent.id, outcome);
    end if;
    -- Whatever else it says, only the order itself is the verdict.
    update ordering.dispatch d set correlation_id = null, waits = 0 where d.order_id = sent.id;
    return now();
end;
$$;

comment on function ordering.finish_status is 'Waits for iiko''s command to end.';
