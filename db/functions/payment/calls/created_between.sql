create function payment.created_between(since timestamptz, until timestamptz)
returns jsonb
language sql stable
return jsonb_build_object(
    'created_at.gte', to_char(since at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'),
    -- The two clocks may differ.
    'created_at.lt',
    to_char(until at time zone 'UTC' + interval '10 minutes', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'),
    'limit', 100
);

comment on function payment.created_between is 'The query that lists what YooKassa made in a period.';
