create function platform.is_token_reused(token text)
returns boolean
language sql
as $$
    select exists (
        select from platform.refresh_token t where t.token_hash = platform.hash_token(token) and t.is_used
    ) and not exists (
        select from platform.refresh_token n
        where n.token_hash = platform.hash_token(platform.successor_token(token))
            and not n.is_used and n.issued_at > now() - interval '1 minute'
    );
$$;

comment on function platform.is_token_reused is
'Whether a refresh token has two holders. A repeat within a minute, its successor unused, is a lost reply.';
