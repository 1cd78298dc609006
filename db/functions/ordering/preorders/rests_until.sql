create function ordering.rests_until(sent ordering."order")
returns timestamptz
language sql stable
return case
    when coalesce(sent.kitchen_status in ('RECEIVED', 'ACCEPTED'), true)
        then sent.due_at - make_interval(mins => coalesce(sent.expected_minutes, 60) + 30)
end;

comment on function ordering.rests_until is 'Until when nothing is likely to happen to a pre-order.';
