create function storefront.preview_product(of_restaurant bigint, typed_slug text, with_drafts boolean)
returns jsonb
language sql stable security definer
set search_path = ''
return storefront.render_product_page(
    of_restaurant, typed_slug, array['RESTAURANT_OFF', case when with_drafts is not false then 'DRAFT' end]
)::jsonb;

comment on function storefront.preview_product is 'A product''s page as it would be now, open or not.';

grant execute on function storefront.preview_product to vitrina_admin;
