create function iam.digest(token text)
returns bytea
language sql stable
return sha256(convert_to(token, 'utf8'));

comment on function iam.digest is 'The hash by which a token is looked up.';
