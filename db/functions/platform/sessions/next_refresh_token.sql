create function platform.next_refresh_token(session uuid, expiry timestamptz, traded text default null)
returns text
language plpgsql
as $$
declare
    token text := coalesce(platform.successor_token(traded), platform.new_token());
begin
    update platform.refresh_token t set is_used = true where t.token_hash = platform.hash_token(traded);
    -- A repeat gets the same token, so a session never forks, and a copy shows at a later refresh.
    insert into platform.refresh_token (token_hash, session_id, expires_at)
    values (platform.hash_token(token), session, expiry) on conflict do nothing;
    return token;
end;
$$;

comment on function platform.next_refresh_token is
'A session''s first refresh token, or the one for which another is traded.';
