create type storefront.variant_status as (
    variant_id bigint, variant text, price bigint, currency text, reasons jsonb -- noqa: LT01
);

comment on type storefront.variant_status is 'A variant in a restaurant. With no reasons, it is on sale.';
