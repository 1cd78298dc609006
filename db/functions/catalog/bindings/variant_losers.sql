create function catalog.variant_losers(of_variant bigint, earlier catalog.supply[])
returns bigint[]
language sql stable
as $$
    select array(
        select was.restaurant_id
        from unnest(earlier) was
        left join unnest(catalog.variant_supply(of_variant)) kept using (restaurant_id)
        -- To fall back from a live dish to a missing one is to lose it too, if a little later.
        where (kept.is_live >= was.is_live) is not true
    );
$$;

comment on function catalog.variant_losers is
'The restaurants that a change of a variant''s ids has cost it.';
