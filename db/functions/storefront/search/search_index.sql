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
        select k.word, t.word as typed, t.word = first_word and starts_with(k.word, t.word) as begins,
            catalog.score_word(t.word, t.stem, k.word, k.stem, true) as in_title,
            catalog.score_word(t.word, t.stem, k.word, k.stem, false) as in_body
        from typed t, storefront.search_word k where bit_count(t.letters & ~k.letters) <= t.slips
    ),
    scored as (
        select m.text_hash, max(case when m.is_in_title then n.in_title else n.in_body end) as score
        from near n join storefront.search_mention m on m.word = n.word
        where n.in_title is not null or n.begins
        group by m.text_hash, n.typed
    )
    select e.product_id, catalog.rank_text(s.worst, s.mean, s.is_whole, t.folded_title, folded), e.document
    from (
        select x.text_hash, min(x.score) as worst, avg(x.score) as mean,
            count(x.score) = (select count(stem) from typed) as is_whole
        from scored x group by x.text_hash
    ) s
    join storefront.search_text t on t.hash = s.text_hash
    join storefront.search_entry e on (e.text_hash, e.restaurant_id) = (s.text_hash, of_restaurant);
end;
$$;

comment on function storefront.search_index is 'The rank of each stored product that has a word of a query.';
