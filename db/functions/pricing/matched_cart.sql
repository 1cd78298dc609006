create type pricing.matched_line as (
    line integer,
    quantity numeric,
    variant storefront.offered_variant,
    choices pricing.choice []
);

comment on type pricing.matched_line is
'A line with what the offer says of it, or null where it says nothing.';

create type pricing.matched_cart as (
    lines pricing.matched_line [],
    problems pricing.problem [],
    second_halves pricing.matched_line []
);

comment on type pricing.matched_cart is
'A cart that has been looked up in the offer. A second half has the number of its line.';
