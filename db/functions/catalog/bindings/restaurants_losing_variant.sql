create function catalog.restaurants_losing_variant(of_variant bigint, earlier catalog.variant_seller[])
returns bigint[]
language sql stable
as $$
    select array(
        select was.restaurant_id
        from unnest(earlier) was
        left join unnest(catalog.variant_sellers(of_variant)) kept using (restaurant_id)
        -- To fall back from a live dish to a missing one is to lose it too, if a little later.
        where (kept.is_live >= was.is_live) is not true
    );
$$;

comment on function catalog.restaurants_losing_variant is
'The restaurants that a change of a variant''s ids has cost it.';

grant execute on function catalog.restaurants_losing_variant to vitrina_admin;
