create function iam.bcrypt_input(password text)
returns text
language sql stable
return encode(platform.hash_token(normalize(password, nfkc)), 'base64');

comment on function iam.bcrypt_input is
'What bcrypt is given: it reads only 72 bytes, which a Russian phrase soon exceeds.';
