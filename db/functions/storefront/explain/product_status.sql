create type storefront.product_status as (
    product_id bigint,
    name text,
    categories text [],
    image jsonb,
    is_on_sale boolean,
    is_held_back boolean,
    is_hidden boolean,
    variants jsonb
);

comment on type storefront.product_status is
'A published product in a restaurant. It is on sale if any variant is, and held back if any is not.';
