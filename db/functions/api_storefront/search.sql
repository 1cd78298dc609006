create function api_storefront.search(restaurant text, q text)
returns jsonb
language sql stable security definer
set search_path = ''
as $$
    select catalog.read_query(q, 'q');
    select storefront.search_menu((storefront.current_snapshot(restaurant)).payload::jsonb, q);
$$;

comment on function api_storefront.search is
'The products in a restaurant''s menu that answer a query, best first. A typo is assumed only if need be.';

grant execute on function api_storefront.search to vitrina_anon;
