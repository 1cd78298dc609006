create function storefront.page_path(kind text, slug text, restaurant_slug text default null)
returns text
language sql stable
return '/' || concat_ws('/', restaurant_slug, kind, slug);

comment on function storefront.page_path is
'Where a "product" or "category" is on the site: in one restaurant, or without one, its canonical path.';
