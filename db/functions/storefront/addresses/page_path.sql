create function storefront.page_path(kind text, slug text, restaurant_slug text default null)
returns text
language sql stable
return '/' || concat_ws('/', restaurant_slug, kind, slug);

comment on function storefront.page_path is
'Where a "product", "category" or one of "pages" is in a restaurant. Without one, its canonical path.';

grant execute on function storefront.page_path to vitrina_admin;
