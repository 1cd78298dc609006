create function catalog.fold_text(words text)
returns text
language sql immutable
return btrim(regexp_replace(translate(lower(normalize(words, nfkc)), 'ё', 'е'), '[^[:alnum:]+%]+', ' ', 'g'));

comment on function catalog.fold_text is 'Text without what typing varies: case, ё, spaces and punctuation.';

grant execute on function catalog.fold_text to vitrina_admin;
