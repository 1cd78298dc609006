create type catalog.suggested_dish as (
    suggestion_id bigint,
    kind text,
    product_id bigint,
    variant_id bigint,
    is_sized boolean,
    dish catalog.new_dish
);

comment on type catalog.suggested_dish is
'A new dish and what to make of it: a PRODUCT, a VARIANT of one, an ALIAS or a REPLACEMENT.';
