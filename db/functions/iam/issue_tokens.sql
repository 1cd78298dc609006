create function iam.issue_tokens(session iam.session, office text)
returns jsonb
language plpgsql
as $$
declare
    refresh_token text := iam.new_token();
    lifetime constant integer := 15 * 60;
begin
    insert into iam.refresh_token (token_hash, session_id) values (iam.digest(refresh_token), session.id);
    perform iam.set_cookie(office, refresh_token, session.expires_at);
    return to_jsonb((
        iam.sign(jsonb_build_object(
            'role', 'vitrina_' || office, 'sub', session.user_id::text, 'sid', session.id,
            'exp', floor(extract(epoch from now())) + lifetime
        )),
        'Bearer', lifetime
    )::iam.tokens);
end;
$$;

comment on function iam.issue_tokens is 'A new access token and refresh cookie for a session.';
