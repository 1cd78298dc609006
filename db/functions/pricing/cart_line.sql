create type pricing.cart_line as (
    line integer,
    variant_id bigint,
    quantity numeric
);

comment on type pricing.cart_line is 'A line of a cart, numbered from 0.';
