create function catalog.dish_replacements(of_restaurant bigint)
returns table (
    variant_id bigint, dish_id uuid, size_id uuid, confidence numeric, reason text, snapshot jsonb
)
language sql stable
as $$
    with lost as materialized (
        select v.variant_id, v.created_by_run_id, v.problem_since, k.*
        from catalog.resolved_variant v join iiko_import.dish d on d.id = v.id, catalog.dish_marks(d) k
        where v.restaurant_id = of_restaurant and d.restaurant_id = of_restaurant and v.state = 'MISSING'
    ),
    fresh as materialized (
        select d.id, d.dish_id, d.size_id, d.created_at, d.created_by_run_id, k.*,
            catalog.dish_snapshot(d) as snapshot
        from iiko_import.dish d, catalog.dish_marks(d) k
        where d.restaurant_id = of_restaurant and d.state <> 'MISSING'
            and d.created_by_run_id > (select min(l.created_by_run_id) from lost l)
    )
    select distinct on (l.variant_id, f.id)
        l.variant_id, f.dish_id, f.size_id, f.confidence, f.reason, f.snapshot
    from lost l join fresh f on (f.reason, f.mark) = (l.reason, l.mark)
    where f.created_by_run_id > l.created_by_run_id and (l.size_name = f.size_name) is not false
        and f.created_at >= l.problem_since - (select platform.setting_value('replacement_window')::interval)
    order by l.variant_id, f.id, f.confidence desc;
$$;

comment on function catalog.dish_replacements is
'Dishes that look like a missing variant''s, and came after it: with its loss, later, or shortly before.';
