create type storefront.listed_variant as (
    variant_id bigint,
    product_id bigint,
    product_name text,
    variant_name text,
    imported_dish_id bigint,
    dish_id uuid,
    size_id uuid,
    price bigint,
    reasons text [],
    choice_number bigint,
    is_sold_alone boolean,
    max_per_order integer
);

comment on type storefront.listed_variant is
'A variant as a restaurant''s menu lists it, and what it is in iiko. It is on sale if it has no reasons.';
