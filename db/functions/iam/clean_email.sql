create function iam.clean_email(typed text)
returns text
language sql immutable
return regexp_replace(lower(btrim(typed, e' \t\r\n\u00a0<>')), '^mailto:', '');

comment on function iam.clean_email is 'An e-mail address as it is stored and compared.';
