create function catalog.propose_texts(
    sizes catalog.suggested_dish[], out name text, out composition text, out nutrition jsonb
)
language sql stable
as $$
    select catalog.menu_name(case
            when (sizes[1]).is_sized then ((sizes[1]).dish).base else ((sizes[1]).dish).snapshot ->> 'name'
        end),
        d.composition, d.nutrition
    from catalog.split_description((
        select (s.dish).description from unnest(sizes) s where (s.dish).description is not null limit 1
    )) d;
$$;

comment on function catalog.propose_texts is
'The name, composition and nutrition proposed for a set of sizes.';

grant execute on function catalog.propose_texts to vitrina_admin;
