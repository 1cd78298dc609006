create function catalog.proposal(
    sizes catalog.suggested_dish[], out name text, out composition text, out nutrition jsonb
)
language sql stable
as $$
    select case
            when (sizes[1]).is_sized
                then upper(left(((sizes[1]).dish).base, 1)) || substr(((sizes[1]).dish).base, 2)
            else regexp_replace(((sizes[1]).dish).snapshot ->> 'name', '\s+', ' ', 'g')
        end,
        d.composition, d.nutrition
    from catalog.split_description((
        select (s.dish).description from unnest(sizes) s where (s.dish).description is not null limit 1
    )) d;
$$;

comment on function catalog.proposal is 'The name, composition and nutrition proposed for a set of sizes.';
