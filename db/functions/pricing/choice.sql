create type pricing.choice as (
    option_id bigint,
    quantity integer,
    is_ambiguous boolean,
    offered storefront.offered_option
);

comment on type pricing.choice is
'How many of an option a line takes. An ambiguous one has a choice for each of its groups, and one that '
'a rule requires has a choice of 0 if it was left out.';
