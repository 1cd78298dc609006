create function platform.cookie_token()
returns text
language sql stable
return nullif(current_setting('request.cookies', true), '')::json ->> 'vitrina_refresh';

comment on function platform.cookie_token is 'The refresh token in the request''s cookie.';
