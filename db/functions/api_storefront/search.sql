create function api_storefront.search(restaurant text, q text, due_at text default null)
returns json
language plpgsql stable security definer
set search_path = ''
as $$
declare
    query text := catalog.read_search_query(q, 'q');
    public_id bigint := storefront.public_id(restaurant);
    moment timestamptz := ordering.find_other_moment(public_id, due_at);
begin
    return storefront.search(public_id, query, case
        when moment is not null or not storefront.are_parts_stored(public_id) then (storefront.render_now(
            storefront.current_content(), public_id, moment => coalesce(moment, now())
        )).searchables
    end);
end;
$$;

comment on function api_storefront.search is
'The products in a restaurant''s menu that answer a query, best first. A typo is assumed only if need be.';

grant execute on function api_storefront.search to vitrina_anon;
