create function iiko_import.merge_modifiers(
    run iiko_import.import_run, modifiers iiko_import.checked_modifier[]
)
returns jsonb
language sql
-- An array is taken for ten rows, so each stored modifier would be compared with every checked one.
set enable_nestloop = off
as $$
    with known as materialized (
        select * from iiko_import.imported_modifier m where m.restaurant_id = run.restaurant_id
    ),
    good as materialized (
        select k.id, c.modifier_id, c.name, iiko_import.json_text(s.data -> 'sku') as sku,
            case when c.is_price_general then c.price else coalesce(k.price, c.price) end as price,
            -- A size that is absent now may still be selling from its last good state.
            coalesce(k.size_prices, '{}') || c.size_prices as size_prices,
            iiko_import.portion_facts(s.data) || jsonb_build_object('group_name', c.group_name)
                || jsonb_strip_nulls(
                    jsonb_build_object('tax', iiko_import.read_tax(nullif(s.data -> 'taxes', '[]')))
                ) as source_data
        from unnest(modifiers) c
        join iiko_import.staged_row s
            on s.sync_run_id = run.sync_run_id and s.kind = 'MODIFIER' and s.number = c.staged_number
        left join known k on k.modifier_id = c.modifier_id
        where c.problem is null
    ),
    created as (
        insert into iiko_import.imported_modifier (
            restaurant_id, created_by_run_id, last_updated_by_run_id, modifier_id, source_name, source_sku,
            price, size_prices, source_data
        )
        select run.restaurant_id, run.id, run.id, g.modifier_id, g.name, g.sku, g.price,
            g.size_prices, g.source_data
        from good g where g.id is null
        returning 1
    ),
    updated as (
        update iiko_import.imported_modifier m
        set (source_name, source_sku, price, size_prices, source_data, problem_code,
                last_updated_by_run_id, updated_at)
            = (g.name, g.sku, g.price, g.size_prices, g.source_data, null, run.id, now())
        from good g
        where m.restaurant_id = run.restaurant_id and m.id = g.id
            and (m.source_name, m.source_sku, m.price, m.size_prices, m.source_data, m.problem_code)
            is distinct from (g.name, g.sku, g.price, g.size_prices, g.source_data, null)
        returning 1
    ),
    troubled as (
        update iiko_import.imported_modifier m
        set (problem_code, last_updated_by_run_id, updated_at) = (v.problem, run.id, now())
        from (
            select k.id, case when c.modifier_id is null then 'MISSING' else c.problem end as problem
            from known k left join unnest(modifiers) c on c.modifier_id = k.modifier_id
        ) v
        where m.restaurant_id = run.restaurant_id and m.id = v.id
            and v.problem is not null and v.problem is distinct from m.problem_code
        returning m.state
    )
    select iiko_import.merge_statistics(
        (select count(*) from good), (select count(*) from created), (select count(*) from updated),
        array(select state from troubled)
    );
$$;

comment on function iiko_import.merge_modifiers is
'Writes the good modifiers that changed, and only the state of bad and missing ones.';
