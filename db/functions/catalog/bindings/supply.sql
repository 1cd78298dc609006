create type catalog.supply as (restaurant_id bigint, is_live boolean);

comment on type catalog.supply is 'A restaurant that can sell a variant: live, or from its last good state.';
