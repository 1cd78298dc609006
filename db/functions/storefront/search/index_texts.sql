create function storefront.index_texts(searchables storefront.searchable[])
returns void
language sql
as $$
    -- Rows are added in order, so that two rebuilds which bring the same ones wait and do not deadlock.
    insert into storefront.search_text (hash, folded_title)
    select s.text_hash, catalog.fold_text(s.title)
    from unnest(searchables) s order by 1 on conflict do nothing;

    insert into storefront.search_word (word, letters, stem)
    select w.word, storefront.letters_of(concat(w.word, w.stem)), w.stem
    from catalog.search_words((select string_agg(s.title || ' ' || s.body, ' ') from unnest(searchables) s)) w
    order by 1 on conflict do nothing;

    insert into storefront.search_mention (word, text_hash, is_in_title)
    select w.word, s.text_hash, bool_or(source.is_title)
    from unnest(searchables) s, lateral (values (s.title, true), (s.body, false)) source (words, is_title),
        catalog.search_words(source.words) w
    group by 1, 2 order by 1, 2 on conflict do nothing;
$$;

comment on function storefront.index_texts is 'Adds texts, and their words, to the chain''s search index.';
