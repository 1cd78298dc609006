create function customer.refresh_session(given_token text)
returns jsonb
language plpgsql
as $$
declare
    traded text := coalesce(given_token, platform.cookie_token());
    token platform.refresh_token := platform.lock_refresh_token(traded);
    session customer.session;
begin
    delete from customer.session s where s.id = token.session_id and platform.is_token_reused(traded);
    update customer.session s set last_used_at = now(), refreshes = s.refreshes + 1
    where s.id = token.session_id and s.expires_at > now() returning s.* into session;
    if not found then
        return platform.committed_error(401, 'SESSION_ENDED.sign_in_again');
    -- Every used token is kept while its session lasts.
    elsif session.refreshes > 1000 + extract(epoch from now() - session.created_at) / 300 then
        perform platform.refuse(429, 'TOO_MANY_REFRESHES.reuse_token', details => '{"retry_after": 300}');
    end if;
    -- A cookie is answered with a cookie, or a script could trade it for a token that it can read.
    return customer.issue_tokens(session, given_token is null, traded);
end;
$$;

comment on function customer.refresh_session is
'Trades a refresh token for new tokens. A reuse ends the session.';
