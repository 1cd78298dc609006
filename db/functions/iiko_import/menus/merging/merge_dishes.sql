create function iiko_import.merge_dishes(
    run iiko_import.import_run,
    dishes iiko_import.checked_dish[],
    links iiko_import.checked_link[]
)
returns jsonb
language sql
-- An array is taken for ten rows, so each stored dish would be compared with every checked one.
set enable_nestloop = off
as $$
    with demand as (
        select l.modifier_set,
            array_agg(distinct platform.uuid_key(l.group_id)) as required_groups,
            array_agg(distinct l.modifier_id) filter (where l.min > 0 and l.modifier_id is not null)
                as required_modifiers,
            -- A link that cannot be imported leaves no other trace of its group's name.
            jsonb_object_agg(platform.uuid_key(l.group_id), l.group_name)
                filter (where coalesce(l.modifier_problem, l.link_problem) is not null) as group_names
        from unnest(links) l
        where l.group_min > 0 or l.min > 0
        group by l.modifier_set
    ),
    good as materialized (
        select c.*, coalesce(demand.required_groups, '{}') as required_groups,
            coalesce(demand.required_modifiers, '{}') as required_modifiers, d.id,
            c.source_data || jsonb_strip_nulls(jsonb_build_object('required_group_names', demand.group_names))
                as facts
        from unnest(dishes) c
        left join demand on demand.modifier_set = c.modifier_set
        left join iiko_import.imported_dish d on d.restaurant_id = run.restaurant_id
            and (d.dish_id, platform.uuid_key(d.size_id)) = (c.dish_id, platform.uuid_key(c.size_id))
        where c.is_chosen and c.problem is null
    ),
    created as (
        insert into iiko_import.imported_dish (
            restaurant_id, created_by_run_id, last_updated_by_run_id, dish_id, size_id, source_name,
            source_sku, source_description, price, is_hidden, required_groups, required_modifiers,
            source_data
        )
        select run.restaurant_id, run.id, run.id, g.dish_id, g.size_id, g.name,
            g.sku, g.description, g.price, g.is_hidden, g.required_groups, g.required_modifiers,
            g.facts
        from good g where g.id is null order by g.number
        returning 1
    ),
    updated as (
        update iiko_import.imported_dish d
        set (source_name, source_sku, source_description, price, is_hidden, required_groups,
                required_modifiers, source_data, problem_code, last_updated_by_run_id, updated_at)
            = (g.name, g.sku, g.description, g.price, g.is_hidden, g.required_groups,
                g.required_modifiers, g.facts, null, run.id, now())
        from good g
        where d.restaurant_id = run.restaurant_id and d.id = g.id
            and (d.source_name, d.source_sku, d.source_description, d.price, d.is_hidden,
                d.required_groups, d.required_modifiers, d.source_data, d.problem_code)
            is distinct from (g.name, g.sku, g.description, g.price, g.is_hidden,
                g.required_groups, g.required_modifiers, g.facts, null)
        returning 1
    ),
    troubled as (
        update iiko_import.imported_dish d
        -- Hiding is deliberate, so it holds even for a dish that is otherwise unusable.
        set (problem_code, is_hidden, last_updated_by_run_id, updated_at)
            = (v.problem, d.is_hidden or v.is_hidden, run.id, now())
        from iiko_import.dish_verdicts(run, dishes) v
        where d.restaurant_id = run.restaurant_id and d.id = (v.dish).id
            and v.problem is not null
            and (v.problem is distinct from d.problem_code or v.is_hidden and not d.is_hidden)
        returning d.state
    )
    select iiko_import.merge_statistics(
        (select count(*) from good), (select count(*) from created), (select count(*) from updated),
        array(select state from troubled)
    );
$$;

comment on function iiko_import.merge_dishes is
'Writes the good dishes that changed, and only the state of bad and missing ones.';
