create function platform.clean_email(typed text)
returns text
language sql immutable
return regexp_replace(lower(btrim(typed, e' \t\r\n\u00a0<>')), '^mailto:', '');

comment on function platform.clean_email is 'An e-mail address as it is stored and compared.';
