create function catalog.dish_replacements(of_restaurant bigint)
returns table (
    variant_id bigint, dish_id uuid, size_id uuid, confidence numeric, reason text, snapshot jsonb
)
language sql stable
as $$
    with lost as materialized (
        select v.variant_id, d.created_by_run_id, d.problem_since, d.successor_id, k.*
        from catalog.resolved_variant v
        join iiko_import.dish d on d.id = coalesce(v.stands_in_for, v.id), catalog.dish_match_keys(d) k
        where v.restaurant_id = of_restaurant and d.restaurant_id = of_restaurant
            and (v.state = 'MISSING' or v.stands_in_for is not null)
    ),
    fresh as materialized (
        select d.id, d.dish_id, d.size_id, d.created_at, d.created_by_run_id, k.*,
            catalog.dish_snapshot(d) as snapshot
        from iiko_import.dish d, catalog.dish_match_keys(d) k
        where d.restaurant_id = of_restaurant and d.state <> 'MISSING'
            and d.created_by_run_id > (select min(l.created_by_run_id) from lost l)
    ),
    pair as (
        select l.variant_id, f.*
        from lost l join fresh f on (f.reason, f.mark) = (l.reason, l.mark)
        where f.created_by_run_id > l.created_by_run_id and (l.size_name = f.size_name) is not false
            and f.created_at
                >= l.problem_since - (select platform.setting_value('replacement_window')::interval)
        union all
        -- A successor may have been edited since it came.
        select l.variant_id, f.* from lost l join fresh f on (f.id, f.reason) = (l.successor_id, l.reason)
    )
    select distinct on (p.variant_id, p.id)
        p.variant_id, p.dish_id, p.size_id, p.confidence, p.reason, p.snapshot
    from pair p
    order by p.variant_id, p.id, p.confidence desc;
$$;

comment on function catalog.dish_replacements is
'Dishes that look like a missing variant''s, and came after it: with its loss, later, or shortly before.';

grant execute on function catalog.dish_replacements to vitrina_admin;
