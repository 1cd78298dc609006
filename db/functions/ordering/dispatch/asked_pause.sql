create function ordering.asked_pause(outcome jsonb)
returns interval
language sql immutable
return greatest(
    interval '1 second' * (outcome ->> 'retry_after')::float8,
    -- iiko blocks keys that insist, and may not say how long to wait.
    case when outcome ->> 'code' = 'RATE_LIMITED' then interval '20 seconds' end
);

comment on function ordering.asked_pause is 'How long iiko wants to be left alone after a call, if it does.';
