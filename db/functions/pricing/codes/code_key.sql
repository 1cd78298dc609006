create function pricing.code_key(typed text)
returns text
language sql immutable
return nullif(translate(
    regexp_replace(upper(normalize(left(typed, 200), nfkc)), '[^[:alnum:]%]', '', 'g'),
    'АВЕЁКМНОРСТУХ', 'ABEEKMHOPCTYX'
), '');

comment on function pricing.code_key is
'A code without what typing varies: case, spaces, punctuation, and Cyrillic letters that look Latin.';
