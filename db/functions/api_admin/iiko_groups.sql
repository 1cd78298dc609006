create view api_admin.iiko_groups with (security_invoker) as
select distinct on (m.restaurant_id, m.group_id)
    m.restaurant_id,
    coalesce(m.group_id::text, 'ungrouped') as group_key,
    m.group_name as name
from iiko_import.dish_modifier as m
where m.state <> 'MISSING' and platform.require('catalog.read')
order by m.restaurant_id, m.group_id, m.group_name;

comment on view api_admin.iiko_groups is
'iiko''s modifier groups, to give display settings to. Filter by restaurant.';

grant select on api_admin.iiko_groups to vitrina_admin;
