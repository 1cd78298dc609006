create type storefront.rendered_product as (
    id bigint,
    is_secret boolean,
    option_set_ids bigint [],
    document jsonb,
    variants text,
    variant_words text,
    search_result text
);

comment on type storefront.rendered_product is
'A product as shown, with its variants apart as finished JSON.';

create type storefront.rendered_option_set as (
    id bigint,
    option_ids bigint [],
    document text
);

comment on type storefront.rendered_option_set is 'An option set as finished JSON, and the options in it.';
