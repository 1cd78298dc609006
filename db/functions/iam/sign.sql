create function iam.sign(claims jsonb)
returns text
language sql stable
as $$
    select signed || '.' || iam.base64url(
        extensions.hmac(signed, current_setting('app.settings.jwt_secret'), 'sha256')
    )
    from concat_ws(
        '.', iam.base64url('{"alg":"HS256","typ":"JWT"}'), iam.base64url(convert_to(claims::text, 'utf8'))
    ) signed;
$$;

comment on function iam.sign is 'A JWT that PostgREST accepts.';
