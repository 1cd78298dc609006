create view iiko_import.stop with (security_invoker) as
select
    restaurant_id,
    item_id,
    size_id,
    balance
from iiko_import.stop_list;

comment on view iiko_import.stop is
'For other modules: what is left of a dish or modifier. Without a size it covers every size.';

grant select on iiko_import.stop to vitrina_staff;
