create function api_storefront.search(restaurant text, q text)
returns json
language plpgsql stable security definer
set search_path = ''
as $$
declare
    query text := catalog.read_search_query(q, 'q');
    public_id bigint := storefront.public_id(restaurant);
begin
    return storefront.search(public_id, query, case when not storefront.are_parts_stored(public_id)
        then (storefront.render_now(storefront.current_content(), public_id)).searchables end);
end;
$$;

comment on function api_storefront.search is
'The products in a restaurant''s menu that answer a query, best first. A typo is assumed only if need be.';

grant execute on function api_storefront.search to vitrina_anon;
