create view iiko_import.open_stop with (security_invoker) as
select
    restaurant_id,
    item_id,
    size_id,
    began_at
from iiko_import.stop_period
where ended_at is null;

comment on view iiko_import.open_stop is 'For other modules: since when each item has been stopped.';

grant select on iiko_import.open_stop to vitrina_staff;
