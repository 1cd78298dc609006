create view iiko_import.silent_till with (security_invoker) as
select
    t.restaurant_id,
    t.silent_since,
    g.is_asleep is true as is_asleep
from iiko_import.till_state as t
inner join restaurant.restaurant as r
    on (t.restaurant_id, t.terminal_group_id) = (r.id, r.iiko_terminal_group_id)
left join iiko_import.terminal_group as g
    on
        (r.iiko_connection_id, r.iiko_organization_id, r.iiko_terminal_group_id)
        = (g.connection_id, g.organization_id, g.id)
-- The verdict lapses, or a check that has stopped working would keep a restaurant closed.
where t.is_down and t.checked_at > now() - interval '5 minutes';

comment on view iiko_import.silent_till is 'For other modules: the tills that iiko cannot reach now.';

grant select on iiko_import.silent_till to vitrina_staff;
