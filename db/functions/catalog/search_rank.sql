create function catalog.search_rank(query text, title text, body text)
returns numeric
language sql stable
as $$
    with known as materialized (
        select word, source.weight
        from (values (title, 3), (body, 1)) source (words, weight),
            unnest(tsvector_to_array(to_tsvector('russian', catalog.fold(source.words)))) word
    ),
    best as (
        select max(k.weight * case
            when k.word = wanted then 1.0
            when starts_with(k.word, wanted) then 0.8
            when wanted !~ '\d' and length(wanted) between 4 and 40 and length(k.word) <= 40
                and extensions.levenshtein(wanted, k.word) <= case when length(wanted) > 6 then 2 else 1 end
            then 0.3
        end) as score
        from unnest(tsvector_to_array(to_tsvector('russian', catalog.fold(query)))) wanted
        left join known k on true
        group by wanted
    )
    select coalesce(
        case when count(score) = count(*) then avg(score) + (catalog.fold(title) = catalog.fold(query))::integer end,
        -- A query of nothing but stop words, such as "без".
        case when strpos(' ' || catalog.fold(title), ' ' || nullif(catalog.fold(query), '')) > 0 then 2 end
    )
    from best;
$$;

comment on function catalog.search_rank is
'How well a text answers a query, or null. Every word must match: by stem, by prefix or with a typo.';

grant usage on schema extensions to vitrina_admin;
grant execute on function extensions.levenshtein(text, text) to vitrina_admin;
