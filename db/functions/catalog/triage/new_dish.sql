create view catalog.new_dish with (security_invoker) as
select
    t.id as triage_id,
    d.restaurant_id,
    r.iiko_connection_id as connection_id,
    d.dish_id,
    d.size_id,
    d.description,
    d.source_data,
    s.snapshot,
    i.*
from catalog.item_triage as t
cross join catalog.live_dish(t.iiko_item_id, t.iiko_size_id) as d
inner join restaurant.restaurant as r on d.restaurant_id = r.id
cross join catalog.dish_snapshot(d) as s (snapshot)
cross join catalog.dish_identity(s.snapshot) as i
where t.role = 'DISH' and t.status = 'NEW';

comment on view catalog.new_dish is 'Dishes that wait in triage and that iiko still has.';

grant select on table catalog.new_dish to vitrina_admin;
