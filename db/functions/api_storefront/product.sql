create function api_storefront.product(restaurant text, slug text)
returns jsonb
language sql stable security definer
set search_path = ''
return storefront.product_page(storefront.public_id(restaurant), slug);

comment on function api_storefront.product is
'One product with its option sets, a secret one too. After a former slug, redirect to the one it has now.';

grant execute on function api_storefront.product to vitrina_anon;
