create function ordering.next_try_at(of_order bigint, outcome jsonb)
returns timestamptz
language plpgsql
as $$
declare
    due_at timestamptz;
begin
    update ordering.dispatch d set waits = d.waits + 1 where d.order_id = of_order
    returning clock_timestamp() + greatest(
        make_interval(secs => least(1.5 ^ least(d.waits - 1, 10), 15) * (0.75 + random() / 2)),
        ordering.asked_pause(outcome), case when ordering.is_refusal(outcome) then interval '1 minute' end
    ) into due_at;
    return due_at;
end;
$$;

comment on function ordering.next_try_at is 'When to try again: from a second up to 15, or when iiko says.';
