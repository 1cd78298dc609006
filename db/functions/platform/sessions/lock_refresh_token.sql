create function platform.lock_refresh_token(token text)
returns platform.refresh_token
language sql
as $$
    select * from platform.refresh_token t where t.token_hash = platform.hash_token(token) for update;
$$;

comment on function platform.lock_refresh_token is
'What is known of a refresh token. Of two requests that bring it together, the second finds it used.';
