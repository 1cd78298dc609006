create type pricing.delivery as (
    problem text,
    zone text,
    is_in_hours boolean,
    min_total bigint,
    minutes integer,
    fee bigint,
    fee_product_id uuid,
    fee_name text,
    cheaper_min_total bigint,
    cheaper_fee bigint,
    is_estimate boolean,
    is_confirmed boolean
);

comment on type pricing.delivery is
'A courier''s terms for a cart. An estimate does not know the zone; iiko has allowed a confirmed one.';
