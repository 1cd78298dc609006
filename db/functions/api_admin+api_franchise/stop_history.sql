create view stop_history with (security_invoker) as
select
    id,
    restaurant_id,
    item_id,
    size_id,
    iiko_import.item_name(restaurant_id, item_id) as name,
    began_at,
    ended_at
from iiko_import.stop_period
where platform.require('restaurant.read')
order by id desc;

comment on view stop_history is 'When each stop began and ended, newest first.';

grant select on stop_history to vitrina_staff;
