create function iiko_import.report_missing_rows(run iiko_import.import_run)
returns void
language sql
-- A scan of the table would search the whole list of dishes for each occurrence.
set enable_seqscan = off
as $$
    with dish as materialized (
        select * from iiko_import.imported_dish d where d.restaurant_id = run.restaurant_id
    ),
    modifier as materialized (
        select * from iiko_import.imported_modifier m where m.restaurant_id = run.restaurant_id
    )
    insert into iiko_import.import_issue (
        import_run_id, code, entity_type, dish_id, size_id, modifier_id, group_id, message
    )
    select run.id, 'MISSING', 'DISH', d.dish_id, d.size_id, null::uuid, null::uuid,
        iiko_import.issue_message('Dish', d.source_name, 'MISSING')
    from dish d where d.state = 'MISSING' and d.last_updated_by_run_id = run.id
    union all
    select run.id, 'MISSING', 'MODIFIER', null, null, m.modifier_id, null,
        iiko_import.issue_message('Modifier', m.source_name, 'MISSING')
    from modifier m where m.state = 'MISSING' and m.last_updated_by_run_id = run.id
    union all
    select run.id, 'MISSING', 'MODIFIER', d.dish_id, d.size_id, m.modifier_id, o.group_id,
        format('Modifier "%s" is no longer on "%s".', o.source_name, d.source_name)
    from iiko_import.imported_dish_modifier o
    join dish d on d.id = o.imported_dish_id
    join modifier m on m.id = o.imported_modifier_id and m.state <> 'MISSING'
    where o.imported_dish_id = any(array(select x.id from dish x))
        and o.state = 'MISSING' and o.last_updated_by_run_id = run.id;
$$;

comment on function iiko_import.report_missing_rows is
'Records an issue for each row that this run was the first to miss.';
