create type storefront.page as (
    kind text,
    path text,
    canonical_path text,
    restaurant jsonb,
    path_restaurant text,
    menu jsonb,
    subject jsonb
);

comment on type storefront.page is
'What is at a path of the site: HOME, MENU, CATEGORY, PRODUCT, TEXT or PRIVATE. With no kind, nothing is. '
'"path" has the current slugs. "restaurant" gives the prices, and path_restaurant is its slug if the path '
'names it. "subject" is the category, product or text.';
