create function platform.set_cookie(api text, token text, expires_at timestamptz)
returns void
language sql
as $$
    select set_config('response.headers', jsonb_build_array(jsonb_build_object('Set-Cookie', format(
        'vitrina_refresh=%s; Path=/api/%s/v1/rpc; Max-Age=%s; HttpOnly; SameSite=Strict%s',
        token, api, floor(extract(epoch from expires_at - now())),
        case when platform.request_header('x-site') not like 'http://%' is not false then '; Secure' end
    )))::text, true);
$$;

comment on function platform.set_cookie is
'Sends the refresh cookie. It is Secure except on loopback, which nginx gives as an http site.';
