create function platform.hash_token(token text)
returns bytea
language sql stable
return sha256(convert_to(token, 'utf8'));

comment on function platform.hash_token is 'The hash by which a token is looked up.';
