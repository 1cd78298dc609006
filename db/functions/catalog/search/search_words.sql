create function catalog.search_words(words text)
returns table (word text, stem text)
language sql stable
as $$
    -- The stemmer misses the vowel that огурец and напиток lose in their other forms.
    select w, regexp_replace((ts_lexize(
        case when w ~ '^[a-z]+$' then 'english_stem' else 'russian_stem' end::regdictionary, w
    ))[1], '(?<=...)[ео]([кц])$', '\1')
    from (select distinct left(x, 40) from string_to_table(catalog.fold_text(words), ' ') x) listed (w);
$$;

comment on function catalog.search_words is 'The words of a text, with their stems. A stop word has none.';

grant execute on function catalog.search_words to vitrina_admin;
