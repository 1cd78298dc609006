create function iiko_import.report_bad_rows(
    run iiko_import.import_run,
    dishes iiko_import.checked_dish[],
    modifiers iiko_import.checked_modifier[],
    links iiko_import.checked_link[]
)
returns void
language sql
as $$
    with bad (entity_type, dish_id, size_id, modifier_id, group_id, code, name, number) as (
        select 'DISH', d.dish_id, d.size_id, null::uuid, null::uuid, d.problem, d.name, d.number
        from unnest(dishes) d
        where d.problem is not null and (d.is_chosen or d.problem <> 'PRICE_CONFLICT')
        union all
        select 'MODIFIER', null, null, m.modifier_id, null, m.problem, m.name, m.staged_number
        from unnest(modifiers) m where m.problem is not null
        union all
        -- A modifier that is bad everywhere has had its one issue above.
        select 'MODIFIER', d.dish_id, d.size_id, l.modifier_id, l.group_id,
            coalesce(l.modifier_problem, l.link_problem), l.name, l.staged_number
        from unnest(links) l
        join unnest(dishes) d on (d.modifier_set, platform.uuid_key(d.size_id))
            = (l.modifier_set, platform.uuid_key(l.size_id))
        left join unnest(modifiers) m on m.modifier_id = l.modifier_id
        where coalesce(l.modifier_problem, l.link_problem) is not null
            and m.problem is null and d.is_chosen and d.problem is null
    )
    insert into iiko_import.import_issue (
        import_run_id, entity_type, dish_id, size_id, modifier_id, group_id, code, message,
        source_fragment
    )
    select run.id, b.entity_type, b.dish_id, b.size_id, b.modifier_id, b.group_id, b.code,
        iiko_import.issue_message(initcap(b.entity_type), b.name, b.code),
        case when pg_column_size(s.data) < 8000 then s.data end
    from bad b
    join iiko_import.staged_row s
        on s.sync_run_id = run.sync_run_id and (s.kind, s.number) = (b.entity_type, b.number)
    order by b.entity_type, b.number;
$$;

comment on function iiko_import.report_bad_rows is 'Records an issue for each row that was refused.';
