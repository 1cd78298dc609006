create type pricing.cart_option as (
    line integer,
    option_id bigint,
    group_id text,
    quantity integer
);

comment on type pricing.cart_option is 'An option of a line. Its quantity is for each unit of the dish.';
