create type storefront.offered_option as (
    price bigint,
    min integer,
    max integer,
    free integer,
    is_available boolean
);

comment on type storefront.offered_option is 'What filling a required group needs to know of an option.';
