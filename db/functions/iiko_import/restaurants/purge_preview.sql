create view iiko_import.purge_preview with (security_invoker) as
select
    r.id as restaurant_id,
    r.iiko_external_menu_id as menu_id,
    (
        select count(*) from iiko_import.imported_dish as d
        where d.restaurant_id = r.id
    ) as dishes,
    (
        select count(*) from iiko_import.imported_modifier as m
        where m.restaurant_id = r.id
    ) as modifiers,
    (
        select count(*) from iiko_import.imported_dish as d
        inner join iiko_import.imported_dish_modifier as o on d.id = o.imported_dish_id
        where d.restaurant_id = r.id
    ) as links,
    array(
        select distinct d.source_name from iiko_import.imported_dish as d
        where d.restaurant_id = r.id
        order by d.source_name
    ) as dish_names
from restaurant.restaurant as r;

comment on view iiko_import.purge_preview is 'What changing a restaurant''s menu would delete.';

grant select on iiko_import.purge_preview to vitrina_staff;
