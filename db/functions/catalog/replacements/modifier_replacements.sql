create function catalog.modifier_replacements(of_restaurant bigint)
returns table (
    option_id bigint, lost_id uuid, modifier_id uuid, confidence numeric, reason text, snapshot jsonb
)
language sql stable
as $$
    with marked as materialized (
        select m.*, k.*
        from iiko_import.modifier m, lateral (values
            (0.95, 'SAME_SKU', m.sku),
            (0.8, 'SAME_NAME_AND_GROUP', jsonb_build_array(catalog.fold_text(m.name), m.group_name)::text)
        ) k (confidence, reason, mark)
        where m.restaurant_id = of_restaurant
    ),
    pair as (
        select l.modifier_id as lost_id, f.*
        from marked l join marked f on (f.reason, f.mark) = (l.reason, l.mark)
        where l.state = 'MISSING' and f.created_by_run_id > l.created_by_run_id
            and f.created_at
                >= l.problem_since - (select platform.setting_value('replacement_window')::interval)
        union all
        select l.modifier_id, f.* from marked l join marked f on (f.id, f.reason) = (l.successor_id, l.reason)
    )
    select distinct on (p.lost_id, p.modifier_id)
        b.option_id, p.lost_id, p.modifier_id, p.confidence, p.reason,
        catalog.describe_item(true, p.modifier_id, null, of_restaurant)
    from pair p
    join catalog.option_iiko_binding b on b.modifier_id = p.lost_id
    where p.state <> 'MISSING'
        and not exists (select from catalog.option_iiko_binding taken where taken.modifier_id = p.modifier_id)
        and (b.replaced_by in (select x.modifier_id from marked x)) is not true
    order by p.lost_id, p.modifier_id, p.confidence desc;
$$;

comment on function catalog.modifier_replacements is 'The same for the missing modifiers of options.';

grant execute on function catalog.modifier_replacements to vitrina_admin;
