create function storefront.search_menu(menu jsonb, q text)
returns jsonb
language sql stable
as $$
    with placed as (
        select item -> 'product_id' as id, string_agg(c ->> 'name', ' ') as categories
        from jsonb_array_elements(menu -> 'categories') c, jsonb_array_elements(c -> 'grid') item
        group by 1
    ),
    product as materialized (
        select p, place, concat_ws(
            ' ', p ->> 'subtitle', p ->> 'description', p ->> 'composition', placed.categories,
            jsonb_path_query_array(p, '$.tags[*].name'), jsonb_path_query_array(p, '$.variants[*].name'),
            jsonb_path_query_array(p, '$.variants[*].description')
        ) as words
        from jsonb_array_elements(menu -> 'products') with ordinality e (p, place)
        left join placed on placed.id = p -> 'id'
    ),
    found as materialized (
        select product.p, ranked.rank
        from catalog.search_ranks(
            q, array(select p ->> 'name' from product order by place),
            array(select words from product order by place)
        ) ranked
        join product using (place)
    )
    select coalesce(jsonb_agg(jsonb_build_object(
        'id', p -> 'id', 'slug', p -> 'slug', 'name', p -> 'name',
        'available', p @? '$.variants[*] ? (@.available == true)',
        'from_price', (
            select v -> 'from_price' from jsonb_array_elements(p -> 'variants') v
            order by v -> 'available' desc, 1 limit 1
        )
    ) order by rank desc, p -> 'id'), '[]')
    from found where rank >= (select case when max(f.rank) >= 1 then 1 else 0 end from found f);
$$;

comment on function storefront.search_menu is 'The products of a menu that answer a query, best first.';

grant execute on function storefront.search_menu to vitrina_admin;
