create function platform.digest(token text)
returns bytea
language sql stable
return sha256(convert_to(token, 'utf8'));

comment on function platform.digest is 'The hash by which a token is looked up.';
