create view iiko_import.named_item (id, name) with (security_invoker) as
select
    dish_id,
    source_name
from iiko_import.imported_dish
union all
select
    modifier_id,
    source_name
from iiko_import.imported_modifier
union all
select
    id,
    name
from iiko_import.organization
union all
select
    id,
    name
from iiko_import.terminal_group
union all
select
    id,
    name
from iiko_import.order_type
union all
select
    id,
    name
from iiko_import.payment_type;

comment on view iiko_import.named_item is 'What iiko calls an id, once for each place that has it.';

grant select on iiko_import.named_item to vitrina_admin;
