create type storefront.offer as (
    restaurant_id bigint,
    moment timestamptz,
    variants storefront.offered_variant [],
    options storefront.offered_option []
);

comment on type storefront.offer is
'What a restaurant sells at a moment, at what price, and if not, why.';
