create function iam.clean_email(typed text)
returns text
language sql immutable
return lower(btrim(typed, e' \t\r\n\u00a0<>'));

comment on function iam.clean_email is 'An e-mail address as it is stored and compared.';
