create function api_admin.preview_search(restaurant_id bigint, q text, with_drafts boolean default true)
returns jsonb
language sql stable
as $$
    select platform.require('catalog.read'), catalog.read_query(q, 'q');
    select storefront.search_menu(api_admin.preview_menu(restaurant_id, with_drafts), q);
$$;

comment on function api_admin.preview_search is 'The storefront''s "search", drafts included.';

grant execute on function api_admin.preview_search to vitrina_admin;
