create function api_storefront.search(restaurant text, q text)
returns jsonb
language sql stable security definer
set search_path = ''
as $$
    select catalog.read_query(q, 'q');

    with menu as materialized (select (storefront.current_snapshot(restaurant)).payload::jsonb as body),
    placed as (
        select item -> 'product_id' as id, string_agg(c ->> 'name', ' ') as categories
        from menu m, jsonb_array_elements(m.body -> 'categories') c, jsonb_array_elements(c -> 'grid') item
        group by 1
    ),
    product as materialized (
        select p, place, concat_ws(
            ' ', p ->> 'subtitle', p ->> 'description', p ->> 'composition', placed.categories,
            jsonb_path_query_array(p, '$.tags[*].name'), jsonb_path_query_array(p, '$.variants[*].name'),
            jsonb_path_query_array(p, '$.variants[*].description')
        ) as words
        from menu m cross join jsonb_array_elements(m.body -> 'products') with ordinality e (p, place)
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

comment on function api_storefront.search is
'The products in a restaurant''s menu that answer a query, best first. A typo is assumed only if need be.';

grant execute on function api_storefront.search to vitrina_anon;
