create function customer.logout(given_token text)
returns void
language sql
as $$
    delete from customer.session s where s.id in (
        customer.session_id(),
        (select t.session_id from platform.lock_refresh_token(coalesce(given_token, platform.cookie_token())) t)
    );
    select platform.set_cookie('guest', '', now());
$$;

comment on function customer.logout is 'Ends the session of the request''s access or refresh token.';
