create function catalog.empty_required_groups(variant_ids bigint[], imported_dish_ids bigint[])
returns table (
    variant_id bigint, imported_dish_id bigint, group_key text, group_name text, has_choices boolean
)
language sql stable
-- An array is taken for ten rows, so each required group would be compared with every link.
set enable_nestloop = off
as $$
    with wanted as materialized (
        select pair.variant_id, pair.dish_id, v.product_id, d.restaurant_id,
            d.source_data -> 'required_group_names' as group_names,
            unnest(d.required_groups) as group_id
        from unnest(variant_ids, imported_dish_ids) pair (variant_id, dish_id)
        join catalog.product_variant v on v.id = pair.variant_id
        join iiko_import.dish d on d.id = pair.dish_id
        where d.id = any(imported_dish_ids)
    ),
    -- One restaurant at a time, so that the modifiers of the others are not read.
    link as materialized (
        select m.* from (
            select w.restaurant_id, array_agg(distinct w.dish_id) as dish_ids,
                array_agg(distinct w.group_id) as group_ids
            from wanted w group by 1
        ) place, lateral (
            select x.imported_dish_id, x.group_id, x.group_name, x.min_quantity, x.is_hidden,
                coalesce(s.lost_id, x.modifier_id) as modifier_id
            from iiko_import.dish_modifier x
            left join catalog.stand_in_modifier s
                on (s.restaurant_id, s.modifier_id) = (place.restaurant_id, x.modifier_id)
            where x.restaurant_id = place.restaurant_id and x.imported_dish_id = any(place.dish_ids)
                and platform.uuid_key(x.group_id) = any(place.group_ids) and x.state <> 'MISSING'
            offset 0
        ) m
    ),
    member as (
        select w.variant_id, w.dish_id, w.group_id, w.product_id, m.min_quantity, m.is_hidden,
            coalesce(m.group_name, w.group_names ->> w.group_id::text) as group_name,
            coalesce(nullif(w.group_id, platform.uuid_key(null))::text, 'ungrouped') as group_key,
            b.option_id
        from wanted w
        left join link m on (m.imported_dish_id, platform.uuid_key(m.group_id)) = (w.dish_id, w.group_id)
        left join catalog.option_iiko_binding b on b.modifier_id = m.modifier_id
    )
    select m.variant_id, m.dish_id, m.group_key, min(m.group_name), bool_or(not m.is_hidden) is true
    from member m
    left join (
        catalog.product_option po join catalog.option o on o.id = po.option_id and o.enabled
    ) on (po.product_id, po.option_id) = (m.product_id, m.option_id) and po.enabled and not m.is_hidden
    left join catalog.modifier_group_profile profile on profile.group_key = m.group_key
    group by m.variant_id, m.dish_id, m.group_key
    -- Only whether a modifier is offered at all is a matter of curation, so each counts as one unit.
    having not catalog.can_fill_group(
        1, null, array_agg((m.min_quantity > 0 is true)::integer),
        array_agg((o.id is not null and profile.is_hidden is not true)::integer)
    );
$$;

comment on function catalog.empty_required_groups is
'For pairs of a variant and its dish: each group that iiko requires and no shown option can fill.';

grant execute on function catalog.empty_required_groups to vitrina_admin;
