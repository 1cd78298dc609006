create function iam.issue_tokens(session iam.session, office text, traded text default null)
returns jsonb
language sql
as $$
    select platform.set_cookie(
        office, platform.next_refresh_token(session.id, session.expires_at, traded), session.expires_at
    );
    select platform.access_token(office, session.user_id, session.id);
$$;

comment on function iam.issue_tokens is 'A new access token and refresh cookie for a session.';
