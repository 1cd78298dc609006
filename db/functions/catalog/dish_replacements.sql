create function catalog.dish_replacements(of_restaurant bigint)
returns table (variant_id bigint, dish_id uuid, size_id uuid, confidence numeric, reason text, snapshot jsonb)
language sql stable
as $$
    with lost as materialized (
        select v.variant_id, d.created_by_run_id, d.problem_since, catalog.dish_snapshot(d) as was
        from catalog.resolved_variant v join iiko_import.dish d on d.id = v.id
        where v.restaurant_id = of_restaurant and d.restaurant_id = of_restaurant and v.state = 'MISSING'
    ),
    fresh as materialized (
        select d.dish_id, d.size_id, d.created_at, d.created_by_run_id, catalog.dish_snapshot(d) as now_is
        from iiko_import.dish d
        where d.restaurant_id = of_restaurant and d.state <> 'MISSING'
            and d.created_by_run_id > (select min(l.created_by_run_id) from lost l)
    )
    select l.variant_id, f.dish_id, f.size_id, m.confidence, m.reason, f.now_is
    from lost l
    join fresh f on f.created_by_run_id > l.created_by_run_id
        and f.created_at >= l.problem_since - (select platform.setting_value('replacement_window')::interval)
        and (catalog.fold(l.was ->> 'size_name') = catalog.fold(f.now_is ->> 'size_name')) is not false
    join lateral (
        select 0.95, 'SAME_SKU' where l.was ->> 'sku' = f.now_is ->> 'sku'
        union all
        select 0.8, 'SAME_NAME_AND_GROUP'
        where catalog.fold(l.was ->> 'name') = catalog.fold(f.now_is ->> 'name')
            and l.was -> 'accounting_group' = f.now_is -> 'accounting_group'
            and (catalog.dish_identity(l.was)).amount is not distinct from (catalog.dish_identity(f.now_is)).amount
        limit 1
    ) m (confidence, reason) on true;
$$;

comment on function catalog.dish_replacements is
'Dishes that look like a missing variant''s, and came after it: with its loss, later, or shortly before.';
