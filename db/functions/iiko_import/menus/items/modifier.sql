create view iiko_import.modifier with (security_invoker) as
select
    id,
    restaurant_id,
    modifier_id,
    source_name as name,
    source_sku as sku,
    source_data ->> 'group_name' as group_name,
    source_data ->> 'picture' as picture,
    price,
    state,
    problem_since,
    created_at,
    created_by_run_id,
    last_updated_by_run_id,
    successor_id,
    source_data -> 'tax' as tax
from iiko_import.imported_modifier;

comment on view iiko_import.modifier is 'For other modules: the last good state of each modifier.';

grant select on iiko_import.modifier to vitrina_staff;
