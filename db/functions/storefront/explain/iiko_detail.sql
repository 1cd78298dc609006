create type storefront.iiko_detail as (
    variant_id bigint,
    variant text,
    composition text,
    hours jsonb,
    is_never_open boolean,
    restaurant_count bigint,
    restaurant text
);

comment on type storefront.iiko_detail is
'The text and schedule that iiko gives a variant in some restaurants, of which "restaurant" names one.';
