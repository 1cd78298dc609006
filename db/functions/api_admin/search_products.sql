create function api_admin.search_products(query text)
returns setof api_admin.products
language sql stable
as $$
    select platform.require('catalog.read');
    select catalog.read_query(query, 'query');
    select p.* from api_admin.products p
    join (
        select x.id, catalog.search_rank(query, x.name, concat_ws(' ', x.subtitle, x.description, x.composition, (
            select string_agg(concat_ws(' ', b.last_seen_snapshot ->> 'name', b.last_seen_snapshot ->> 'sku'), ' ')
            from catalog.product_variant v join catalog.variant_binding b on b.variant_id = v.id
            where v.product_id = x.id
        ))) as rank
        from catalog.product x offset 0
    ) found on found.id = p.id
    where found.rank is not null order by found.rank desc, p.id;
$$;

comment on function api_admin.search_products is
'Products by their texts, or their dishes'' names and SKUs, best first. Takes the filters of a list.';

grant execute on function api_admin.search_products to vitrina_admin;
