create function platform.committed_error(status integer, code text, explanation text)
returns jsonb
language sql
as $$
    select set_config('response.status', status::text, true);
    select jsonb_build_object('code', code, 'message', explanation, 'field', null);
$$;

comment on function platform.committed_error is
'An error reply that, unlike a raised one, keeps what the request wrote, such as a failed login.';
