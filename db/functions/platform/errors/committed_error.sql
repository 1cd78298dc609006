create function platform.committed_error(
    status integer, reason text, field text default null,
    params jsonb default null, details jsonb default null
)
returns jsonb
language sql
as $$
    select set_config('response.status', status::text, true);
    select platform.make_error(reason, field, params, details);
$$;

comment on function platform.committed_error is
'An error reply that, unlike a raised one, keeps what the request wrote, such as a failed login.';
