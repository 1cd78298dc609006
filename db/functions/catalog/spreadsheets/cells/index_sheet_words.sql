create function catalog.index_sheet_words()
returns jsonb
language sql stable
as $$
    with word as materialized (select * from catalog.list_sheet_words('en')),
    spelling (name, value) as (
        select w.vocabulary || '=' || w.label, w.value from word w
        union
        select w.vocabulary || '~' || catalog.fold_text(s), w.value from word w, unnest(w.spellings) s
        where catalog.fold_text(s) <> ''
    )
    select jsonb_object_agg(s.name, s.meanings)
    from (select x.name, jsonb_agg(x.value) as meanings from spelling x group by x.name) s;
$$;

comment on function catalog.index_sheet_words is
'What each spelling may mean: "tag=Hot" as it is exported, and "tag~hot" as it may be typed.';
