create view api_admin.iiko_groups with (security_invoker) as
select
    restaurant_id,
    coalesce(group_id::text, 'ungrouped') as group_key,
    name
from iiko_import.modifier_group
where platform.require('catalog.read')
order by restaurant_id, group_id;

comment on view api_admin.iiko_groups is
'iiko''s modifier groups, to give display settings to. Filter by restaurant.';

grant select on api_admin.iiko_groups to vitrina_admin;
