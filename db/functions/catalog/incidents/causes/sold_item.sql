create type catalog.sold_item as (
    role text,
    product_id bigint,
    variant_id bigint,
    option_id bigint,
    subject text,
    imported_id bigint,
    item_id uuid,
    size_id uuid,
    name text,
    price numeric,
    problem_code text,
    problem_since timestamptz,
    grace_ends_at timestamptz,
    run_id bigint,
    stands_in_for bigint
);

comment on type catalog.sold_item is 'A dish or modifier that a published product relies on in a restaurant.';
