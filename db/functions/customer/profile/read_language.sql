create function customer.read_language(typed text)
returns text
language sql immutable
return case when btrim(typed) ilike 'en%' then 'en' else 'ru' end;

comment on function customer.read_language is
'The language of a guest''s SMS: Russian, unless they ask for English.';
