create type storefront.search_hit as (
    product_id bigint,
    rank numeric,
    document text
);

comment on type storefront.search_hit is 'A product, ranked as catalog.rank_text ranks it.';
