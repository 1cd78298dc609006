create view stop_history with (security_invoker) as
select
    p.id,
    p.restaurant_id,
    (select restaurant.titles()) ->> p.restaurant_id::text as restaurant,
    p.item_id,
    p.size_id,
    iiko_import.item_name(p.restaurant_id, p.item_id) as name,
    iiko_import.size_name(p.restaurant_id, p.item_id, p.size_id) as size_name,
    p.began_at,
    p.ended_at
from iiko_import.stop_period as p
where platform.require('restaurant.read')
order by p.id desc;

comment on view stop_history is 'When each stop began and ended, newest first.';

grant select on stop_history to vitrina_staff;
