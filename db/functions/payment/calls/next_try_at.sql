create function payment.next_try_at(made payment.call, outcome jsonb)
returns timestamptz
language sql stable
return now() + greatest(
    payment.pause(made.begins_at, '5 minutes'),
    -- The header counts seconds, and the body milliseconds.
    least(interval '1 hour', interval '1 second' * coalesce(
        (outcome ->> 'retry_after')::numeric,
        substring(outcome #>> '{reply,retry_after}' from '^\d{1,9}$')::numeric / 1000,
        0
    ))
);

comment on function payment.next_try_at is 'When to repeat a call: ever more rarely, or when YooKassa says.';
