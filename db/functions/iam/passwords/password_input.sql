create function iam.password_input(password text)
returns text
language sql stable
return encode(platform.digest(normalize(password, nfkc)), 'base64');

comment on function iam.password_input is
'What bcrypt is given: it reads only 72 bytes, which a Russian phrase soon exceeds.';
