create view iiko_import.own_delivery_rule with (security_invoker) as
select d.*
from iiko_import.delivery_rule as d
inner join restaurant.restaurant as r on d.restaurant_id = r.id
where coalesce(d.terminal_group_id = r.iiko_terminal_group_id, true);

comment on view iiko_import.own_delivery_rule is
'For other modules: the rules of the terminal group that takes a restaurant''s orders.';

grant select on iiko_import.own_delivery_rule to vitrina_staff;
