create function iam.new_token()
returns text
language sql
return iam.base64url(extensions.gen_random_bytes(32));

comment on function iam.new_token is 'A token that cannot be guessed. Only its hash is ever stored.';
