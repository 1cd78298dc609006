create function iam.logout(office text)
returns void
language sql
as $$
    select iam.end_session(platform.context('session_id')::uuid, 'SIGNED_OUT');
    select iam.end_session(t.session_id, 'SIGNED_OUT')
    from platform.lock_refresh_token(platform.cookie_token()) t;
    select platform.set_cookie(office, '', now());
$$;

comment on function iam.logout is 'Ends the session of the request''s access token or cookie.';
