create function catalog.stems(words text[])
returns text[]
language sql immutable
return array(
    select coalesce((ts_lexize('russian_stem', word))[1], word) from unnest(words) as word
);

comment on function catalog.stems is 'Words without their Russian endings.';

grant execute on function catalog.stems to vitrina_admin;
