create type storefront.portion as (
    option storefront.offered_option,
    quantity integer
);

comment on type storefront.portion is 'So many units of one option, for one dish.';
