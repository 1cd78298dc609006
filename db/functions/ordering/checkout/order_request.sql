create type ordering.order_request as (
    restaurant text,
    lines jsonb,
    expected_total bigint,
    service text,
    payment_type_id uuid,
    address jsonb,
    name text,
    comment text,
    payment_method text,
    return_url text,
    email text,
    due_at text,
    change_from bigint,
    cutlery integer,
    promo_code text
);

comment on type ordering.order_request is 'An order as a guest sent it.';
