create function platform.sign_jwt(claims jsonb)
returns text
language sql stable
as $$
    select signed || '.' || platform.base64url(
        extensions.hmac(signed, current_setting('app.settings.jwt_secret'), 'sha256')
    )
    from concat_ws(
        '.', platform.base64url('{"alg":"HS256","typ":"JWT"}'), platform.base64url(convert_to(claims::text, 'utf8'))
    ) signed;
$$;

comment on function platform.sign_jwt is 'A JWT that PostgREST accepts.';
