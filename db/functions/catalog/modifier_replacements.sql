create function catalog.modifier_replacements(of_restaurant bigint)
returns table (
    option_id bigint, lost_id uuid, modifier_id uuid, confidence numeric, reason text, snapshot jsonb
)
language sql stable
as $$
    with modifier as materialized (select * from iiko_import.modifier m where m.restaurant_id = of_restaurant)
    select b.option_id, l.modifier_id, f.modifier_id, m.confidence, m.reason,
        jsonb_build_object(
            'modifier_id', f.modifier_id, 'name', f.name, 'sku', f.sku, 'price', platform.minor_units(f.price)
        )
    from modifier l
    join catalog.option_iiko_binding b on b.modifier_id = l.modifier_id
    join modifier f on f.state <> 'MISSING' and f.created_by_run_id > l.created_by_run_id
        and f.created_at >= l.problem_since - (select platform.setting_value('replacement_window')::interval)
    join lateral (
        select 0.95, 'SAME_SKU' where l.sku = f.sku
        union all
        select 0.8, 'SAME_NAME_AND_GROUP'
        where catalog.fold(l.name) = catalog.fold(f.name) and l.group_name is not distinct from f.group_name
        limit 1
    ) m (confidence, reason) on true
    where l.state = 'MISSING' and not exists (
        select from catalog.option_iiko_binding taken where taken.modifier_id = f.modifier_id
    );
$$;

comment on function catalog.modifier_replacements is 'The same for the missing modifiers of options.';
