create view catalog.variant_source with (security_invoker) as
select
    id as variant_id,
    iiko_dish_id as dish_id,
    iiko_size_id as size_id,
    null::bigint as alias_id
from catalog.product_variant
union all
select
    variant_id,
    iiko_dish_id,
    iiko_size_id,
    id
from catalog.variant_alias;

comment on view catalog.variant_source is 'Every iiko id of each variant: its primary, and its aliases.';

grant select on table catalog.variant_source to vitrina_staff;
