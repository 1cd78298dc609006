create function api_admin.search_products(query text)
returns setof api_admin.products
language sql stable
as $$
    select platform.require('catalog.read');
    select catalog.read_query(query, 'query');

    with found as materialized (
        select x.id, catalog.search_rank(query, x.name, concat_ws(
            ' ', x.subtitle, x.description, x.composition, (
                select string_agg(concat_ws(
                    ' ', v.name, b.last_seen_snapshot ->> 'name', b.last_seen_snapshot ->> 'sku',
                    (select d.description from catalog.live_dish(v.iiko_dish_id, v.iiko_size_id) d)
                ), ' ')
                from catalog.product_variant v left join catalog.variant_binding b on b.variant_id = v.id
                where v.product_id = x.id
            )
        )) as rank
        from catalog.product x
    )
    select p.* from api_admin.products p join found on found.id = p.id
    where found.rank >= (select case when max(f.rank) >= 1 then 1 else 0 end from found f)
    order by found.rank desc, p.id;
$$;

comment on function api_admin.search_products is
'Products by their texts, or their dishes'' names and SKUs, best first. Takes the filters of a list.';

grant execute on function api_admin.search_products to vitrina_admin;
