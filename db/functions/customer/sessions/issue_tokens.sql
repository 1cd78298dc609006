create function customer.issue_tokens(session customer.session, in_cookie boolean, traded text default null)
returns jsonb
language plpgsql
as $$
declare
    token text := platform.next_refresh_token(session.id, session.expires_at, traded);
    reply jsonb := platform.access_token('guest', session.customer_id, session.id);
begin
    if not in_cookie then
        return reply || jsonb_build_object('refresh_token', token);
    end if;
    perform platform.set_cookie('guest', token, session.expires_at);
    return reply;
end;
$$;

comment on function customer.issue_tokens is 'New tokens for a session.';
