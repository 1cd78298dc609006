create type pricing.cart as (
    lines pricing.cart_line [],
    options pricing.cart_option [],
    problems pricing.problem []
);

comment on type pricing.cart is 'The lines that could be read, and what is wrong with the others.';
