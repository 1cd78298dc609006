create view iiko_terminal_groups with (security_invoker) as
select
    r.id as restaurant_id,
    t.id,
    t.name,
    t.is_asleep
from restaurant.restaurant as r
inner join iiko_import.terminal_group as t
    on (r.iiko_connection_id, r.iiko_organization_id) = (t.connection_id, t.organization_id)
where t.missing_since is null and platform.require('restaurant.read')
order by r.id, t.id;

comment on view iiko_terminal_groups is 'The terminal groups that each restaurant can choose from.';

grant select on iiko_terminal_groups to vitrina_staff;
