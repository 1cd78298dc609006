create function platform.access_token(api text, subject bigint, session_id uuid)
returns jsonb
language sql stable
as $$
    select jsonb_build_object(
        'access_token', platform.sign_jwt(jsonb_build_object(
            'role', 'vitrina_' || api, 'sub', subject::text, 'sid', session_id,
            'exp', floor(extract(epoch from now())) + lifetime
        )),
        'token_type', 'Bearer', 'expires_in', lifetime
    )
    from (values (15 * 60)) seconds (lifetime);
$$;

comment on function platform.access_token is 'A session''s token for one API: admin, franchise or guest.';
