create type catalog.variant_seller as (restaurant_id bigint, is_live boolean);

comment on type catalog.variant_seller is
'A restaurant that can sell a variant: live, or from its last good state.';
