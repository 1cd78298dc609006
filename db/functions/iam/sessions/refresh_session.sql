create function iam.refresh_session(wanted_office text)
returns jsonb
language plpgsql
as $$
declare
    token platform.refresh_token := platform.lock_refresh_token(platform.cookie_token());
    session iam.session;
begin
    if platform.is_token_reused(platform.cookie_token()) then
        perform iam.end_session(token.session_id, 'TOKEN_REUSED');
        return platform.committed_error(401, 'SESSION_ENDED.token_reused');
    end if;

    update iam.session s set last_used_at = now()
    from iam.live_session l join iam.working_user u on u.id = l.user_id
    where s.id = token.session_id and l.id = s.id and u.office = wanted_office
    returning s.* into session;
    if not found then
        return platform.committed_error(401, 'SESSION_ENDED.sign_in_again');
    -- Every used token is kept while its session lasts.
    elsif (select count(*) from platform.refresh_token t where t.session_id = session.id)
        > 1000 + extract(epoch from now() - session.created_at) / 300
    then
        perform iam.end_session(session.id, 'TOO_MANY_REFRESHES');
        return platform.committed_error(401, 'SESSION_ENDED.sign_in_again');
    end if;
    return iam.issue_tokens(session, wanted_office, platform.cookie_token());
end;
$$;

comment on function iam.refresh_session is 'Trades the refresh cookie for new tokens.';
