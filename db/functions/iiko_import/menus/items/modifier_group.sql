-- Not made from dish_modifier: under row security its further joins take seconds on a large menu.
create view iiko_import.modifier_group with (security_invoker) as
select
    d.restaurant_id,
    o.group_id,
    min(o.group_name) as name
from iiko_import.imported_dish as d
inner join iiko_import.imported_dish_modifier as o on d.id = o.imported_dish_id
where o.state in ('OK', 'INVALID')
group by d.restaurant_id, o.group_id;

comment on view iiko_import.modifier_group is
'For other modules: the groups that a restaurant''s dishes have now.';

grant select on iiko_import.modifier_group to vitrina_admin;
