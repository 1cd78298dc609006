create function franchise.clean_key(typed text)
returns text
language sql immutable
return nullif(btrim(typed, e' \t\r\n\u00a0\ufeff"'''), '');

comment on function franchise.clean_key is 'A key without the spaces and quotes that pasting adds, or null.';
