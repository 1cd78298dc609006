create function storefront.render_places(cities text[], group_ids bigint[])
returns storefront.places
language sql stable
as $$
    select (
        array(select catalog.fold_text(city) from unnest(cities) city),
        coalesce(range_agg(int8range(member, member, '[]')), '{}')
    )::storefront.places
    from catalog.restaurant_group g, unnest(g.restaurant_ids) member where g.id = any(group_ids);
$$;

comment on function storefront.render_places is
'Some cities and groups, in the form that the offer compares.';
