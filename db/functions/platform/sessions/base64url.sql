create function platform.base64url(data bytea)
returns text
language sql immutable
return translate(encode(data, 'base64'), e'+/=\n', '-_');

comment on function platform.base64url is 'Bytes as text that is safe in a URL, a cookie or a JWT.';
