create function iam.cookie_token()
returns bytea
language sql stable
return iam.digest(nullif(current_setting('request.cookies', true), '')::json ->> 'vitrina_refresh');

comment on function iam.cookie_token is 'The hash of the refresh token that the request carries.';
