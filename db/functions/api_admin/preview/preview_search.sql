create function api_admin.preview_search(restaurant_id bigint, q text, with_drafts boolean default true)
returns jsonb
language sql stable
as $$
    select platform.require('catalog.read');
    select storefront.preview_search(
        platform.visible('restaurant.restaurant', restaurant_id), catalog.read_search_query(q, 'q'),
        with_drafts
    );
$$;

comment on function api_admin.preview_search is 'The storefront''s "search", drafts included.';

grant execute on function api_admin.preview_search to vitrina_admin;
