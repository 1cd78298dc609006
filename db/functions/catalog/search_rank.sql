create function catalog.search_rank(query text, title text, body text)
returns numeric
language sql stable
as $$
    with known as materialized (
        select w.word, w.stem, source.weight
        from (values (title, 4), (body, 2)) source (words, weight), catalog.search_words(source.words) w
        where w.stem is not null
    ),
    best as (
        select max(k.weight * case
            when k.stem = wanted.stem then 1.0
            -- A short stem begins too many words: кола is not колбаса.
            when length(wanted.stem) > 3 and starts_with(k.stem, wanted.stem) then 0.7
            when wanted.word !~ '\d' and (length(wanted.word) > 2 or k.weight = 4)
                and starts_with(k.word, wanted.word) then 0.7
            when catalog.is_typo(wanted.word, k.word)
                or length(wanted.stem) > 4 and catalog.is_typo(wanted.stem, k.stem) then 0.2
        end) as score
        from catalog.search_words(query) wanted left join known k on true
        where wanted.stem is not null
        group by wanted.word
    )
    select coalesce(
        case when count(score) < count(*) then null
            when min(score) < 1 then avg(score) / 4
            else avg(score) + (catalog.fold(title) = catalog.fold(query))::integer
        end,
        -- A query of nothing but stop words, such as "без".
        case when strpos(' ' || catalog.fold(title), ' ' || nullif(catalog.fold(query), '')) > 0 then 2 end
    )
    from best;
$$;

comment on function catalog.search_rank is
'How well a text has every word of a query, by stem or prefix. Below 1 it took a typo; null is no match.';
