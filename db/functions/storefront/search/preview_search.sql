create function storefront.preview_search(of_restaurant bigint, query text, with_drafts boolean)
returns jsonb
language sql stable security definer
set search_path = ''
return storefront.search(of_restaurant, query, (storefront.render_now(
    storefront.render_content(null, coalesce(with_drafts, true)), of_restaurant, '{RESTAURANT_OFF}'
)).searchables)::jsonb;

comment on function storefront.preview_search is 'What a search would find now, in a restaurant open or not.';

grant execute on function storefront.preview_search to vitrina_admin;
