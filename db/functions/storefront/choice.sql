create type storefront.choice as (
    modifier_set integer,
    option_list integer,
    groups jsonb,
    unfillable_groups text [],
    fill_price bigint
);

comment on type storefront.choice is 'What a guest may choose, for one modifier set and option list.';
