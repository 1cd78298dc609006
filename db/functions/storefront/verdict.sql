create type storefront.verdict as (
    variant_id bigint,
    product_id bigint,
    position integer,
    imported_dish_id bigint,
    modifier_set integer,
    option_list integer,
    reasons text [],
    price bigint,
    texts jsonb,
    document jsonb
);

comment on type storefront.verdict is
'A variant in a restaurant. It is on sale exactly when it has no reasons.';
