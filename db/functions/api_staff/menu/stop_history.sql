create view stop_history with (security_invoker) as
select
    p.id,
    p.restaurant_id,
    (select restaurant.titles()) ->> p.restaurant_id::text as restaurant,
    p.item_id,
    p.size_id,
    -- As iiko_import.item_name, which costs too much for a search through every row.
    coalesce((
        select min(d.source_name) from iiko_import.imported_dish as d
        where d.restaurant_id = p.restaurant_id and d.dish_id = p.item_id
    ), (
        select m.source_name from iiko_import.imported_modifier as m
        where m.restaurant_id = p.restaurant_id and m.modifier_id = p.item_id
    )) as name,
    iiko_import.size_name(p.restaurant_id, p.item_id, p.size_id) as size_name,
    p.began_at,
    p.ended_at
from iiko_import.stop_period as p
where platform.require('restaurant.read');

comment on view stop_history is 'When each stop began and ended, newest first.';

grant select on stop_history to vitrina_staff;
