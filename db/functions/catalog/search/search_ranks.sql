create function catalog.search_ranks(query text, titles text[], bodies text[])
returns table (place bigint, rank numeric)
language sql stable
as $$
    with given as materialized (select * from unnest(titles, bodies) with ordinality t (title, body, place)),
    token as materialized (
        select g.place, source.is_title, piece
        from given g, lateral (values (g.title, true), (g.body, false)) source (words, is_title),
            string_to_table(source.words, ' ') piece
    ),
    wanted as materialized (select * from catalog.search_words(query) w where w.stem is not null),
    -- Texts share most of their words, and each is stemmed and compared once.
    hit as materialized (
        select k.piece, k.is_title, wanted.word,
            catalog.score_word(wanted.word, wanted.stem, k.word, k.stem, k.is_title) as score
        from (
            select t.piece, t.is_title, w.word, w.stem
            from (select distinct x.piece, x.is_title from token x) t, catalog.search_words(t.piece) w
            offset 0
        ) k, wanted
    ),
    answer as (
        select b.place, min(b.score) as worst, avg(b.score) as mean,
            count(*) = (select count(*) from wanted) as is_whole
        from (
            select t.place, max(h.score) as score from token t join hit h using (piece, is_title)
            where h.score is not null group by t.place, h.word
        ) b
        group by b.place
    )
    select g.place, catalog.rank_text(a.worst, a.mean, a.is_whole, g.folded, q.folded)
    from (select x.place, catalog.fold_text(x.title) as folded from given x offset 0) g
    left join answer a on a.place = g.place, (select catalog.fold_text(query) offset 0) q (folded);
$$;

comment on function catalog.search_ranks is
'How well each text has every word of a query, by stem or prefix. Below 1 it took a typo; null is no match.';

grant execute on function catalog.search_ranks to vitrina_admin;
