create function api_storefront.search(restaurant text, q text)
returns jsonb
language sql stable security definer
set search_path = ''
as $$
    select catalog.read_query(q, 'q');

    select coalesce(jsonb_agg(jsonb_build_object(
        'id', p -> 'id', 'slug', p -> 'slug', 'name', p -> 'name',
        'available', p @? '$.variants[*] ? (@.available == true)',
        'from_price', (
            select v -> 'from_price' from jsonb_array_elements(p -> 'variants') v
            order by v -> 'available' desc, 1 limit 1
        )
    ) order by rank desc, p -> 'id'), '[]')
    from jsonb_array_elements((storefront.current_snapshot(restaurant)).payload::jsonb -> 'products') p,
        catalog.search_rank(q, p ->> 'name', concat_ws(
            ' ', p ->> 'subtitle', p ->> 'description', p ->> 'composition',
            jsonb_path_query_array(p, '$.tags[*].name'), jsonb_path_query_array(p, '$.variants[*].name')
        )) rank
    where rank is not null;
$$;

comment on function api_storefront.search is 'The products in a restaurant''s menu that answer a query, best first.';

grant execute on function api_storefront.search to vitrina_anon;
