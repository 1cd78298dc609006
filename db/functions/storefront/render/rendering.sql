create type storefront.searchable as (
    product_id bigint,
    text_hash uuid,
    title text,
    body text,
    document text
);

comment on type storefront.searchable is 'What a product is found by, and the JSON that search gives for it.';

create type storefront.rendering as (
    menu text,
    parts storefront.menu_part [],
    searchables storefront.searchable []
);

comment on type storefront.rendering is 'All that guests are shown of an offer: the menu, pages and search.';
