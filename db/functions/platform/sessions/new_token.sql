create function platform.new_token()
returns text
language sql
return platform.base64url(extensions.gen_random_bytes(32));

comment on function platform.new_token is 'A token that cannot be guessed. Only its hash is ever stored.';
