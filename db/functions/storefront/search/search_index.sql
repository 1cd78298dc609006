create function storefront.search_index(of_restaurant bigint, query text)
returns setof storefront.search_hit
language plpgsql stable
as $$
declare
    folded text := catalog.fold_text(query);
    first_word text := left(split_part(folded, ' ', 1), 40);
begin
    return query
    with typed as materialized (
        select w.word, w.stem, catalog.allowed_slips(w.word) as slips,
            storefront.letters_of(w.word) & storefront.letters_of(coalesce(w.stem, w.word)) as letters
        from catalog.search_words(query) w where w.stem is not null or w.word = first_word
    ),
    near as materialized (
        select k.word, k.stem, t.word as typed, t.stem as typed_stem,
            t.word = first_word and starts_with(k.word, t.word) as begins,
            catalog.score_word(t.word, t.stem, k.word, k.stem, true) as in_title
        from typed t, storefront.search_word k where bit_count((t.letters & ~k.letters)::bit(64)) <= t.slips
    ),
    meant as materialized (
        select n.*, catalog.score_word(n.typed, n.typed_stem, n.word, n.stem, false) as in_body
        from near n where n.in_title is not null or n.begins
    ),
    -- A query is taken for hundreds of words. Each "offset 0" keeps a lookup from becoming a scan.
    scored as (
        select m.text_hash, max(case when m.is_in_title then n.in_title else n.in_body end) as score,
            bool_or(n.begins and m.is_in_title) as begins_title
        from meant n, lateral (select * from storefront.search_mention x where x.word = n.word offset 0) m
        group by m.text_hash, n.typed
    ),
    matched as (
        select x.text_hash, min(x.score) as worst, avg(x.score) as mean,
            count(x.score) = (select count(stem) from typed) as is_whole,
            bool_or(x.begins_title) as begins_title
        from scored x group by x.text_hash
    )
    select e.product_id, catalog.rank_text(s.worst, s.mean, s.is_whole, coalesce(t.title, ''), folded),
        e.document
    from matched s
    cross join lateral (
        select * from storefront.search_entry x
        where (x.text_hash, x.restaurant_id) = (s.text_hash, of_restaurant) offset 0
    ) e
    -- A title changes the rank only if the query starts one of its words.
    left join lateral (
        select x.folded_title from storefront.search_text x
        where s.begins_title and x.hash = s.text_hash offset 0
    ) t (title) on true
    where s.is_whole or s.begins_title;
end;
$$;

comment on function storefront.search_index is 'The rank of each stored product that has a word of a query.';
