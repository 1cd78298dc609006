create function api_admin.search_products(query text)
returns setof api_admin.products
language sql stable
as $$
    select platform.require('catalog.read');
    select catalog.read_search_query(query, 'query');

    with texts as materialized (
        select array_agg(x.id) as ids, array_agg(x.name) as titles,
            array_agg(concat_ws(' ', x.subtitle, x.description, x.composition, dishes.words)) as bodies
        from catalog.product x
        left join (
            select v.product_id, string_agg(concat_ws(
                ' ', v.name, b.last_seen_snapshot ->> 'name', b.last_seen_snapshot ->> 'sku',
                (select d.description from catalog.live_dish(v.iiko_dish_id, v.iiko_size_id) d)
            ), ' ') as words
            from catalog.product_variant v left join catalog.variant_binding b on b.variant_id = v.id
            group by v.product_id
        ) dishes on dishes.product_id = x.id
    ),
    found as materialized (
        select t.ids[r.place] as id, r.rank from texts t, catalog.search_ranks(query, t.titles, t.bodies) r
        where r.rank is not null
    )
    select p.* from found, lateral (select * from api_admin.products x where x.id = found.id offset 0) p
    where found.rank >= (select catalog.typo_cutoff(max(f.rank)) from found f)
    order by found.rank desc, p.id;
$$;

comment on function api_admin.search_products is
'Products by their texts, or their dishes'' names and SKUs, best first. Takes the filters of a list.';

grant execute on function api_admin.search_products to vitrina_admin;
