create function platform.successor_token(token text)
returns text
language sql stable strict
return platform.base64url(
    extensions.hmac('refresh ' || token, current_setting('app.settings.jwt_secret'), 'sha256')
);

comment on function platform.successor_token is
'What a refresh token is traded for. It is derived, so that it can be given again without being stored.';
