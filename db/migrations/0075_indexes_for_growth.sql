-- Each order in which the list of orders can be read. The total is as that list shows it, in kopecks.
create index order_total_idx on ordering."order" (((total * 100)::bigint));
drop index ordering.order_due_anywhere_idx;
create index order_due_soonest_idx on ordering."order" (due_at asc nulls last, id desc);
create index order_due_latest_idx on ordering."order" (due_at desc nulls last, id desc);

create index audit_log_action_idx on platform.audit_log (action, entity_type);

-- For the checklist, which looks at one restaurant for each set of groups that a dish requires.
create index imported_dish_required_idx on iiko_import.imported_dish (
    dish_id, coalesce(size_id, '00000000-0000-0000-0000-000000000000'), required_groups_hash, id
) include (state);

-- Under row security the planner may not compare a state with the statistics, and goes by their number.
-- While every row is OK it would count one, and take "not MISSING" to be true of no row at all.
alter table iiko_import.imported_dish alter column state set (n_distinct = 3);
alter table iiko_import.imported_modifier alter column state set (n_distinct = 3);
alter table iiko_import.imported_dish_modifier alter column state set (n_distinct = 3);
analyze iiko_import.imported_dish, iiko_import.imported_modifier, iiko_import.imported_dish_modifier;
