create function catalog.find_empty_group_causes(of_restaurant bigint, items catalog.sold_item[])
returns setof catalog.incident_cause
language sql stable
as $$
    with emptied as (
        select g.variant_id, jsonb_agg(g.group_name order by g.group_key) as names
        from (
            select array_agg(x.variant_id) as variants, array_agg(x.imported_id) as dishes
            from unnest(items) x where x.role = 'DISH' and x.problem_code is null
        ) live, catalog.empty_required_groups(live.variants, live.dishes) g
        -- A group emptied by the loss of its modifier is that modifier's incident, not each dish's.
        where (g.imported_dish_id, g.group_key) not in (
            select o.imported_dish_id, coalesce(o.group_id::text, 'ungrouped')
            from iiko_import.dish_modifier o
            where o.restaurant_id = of_restaurant and o.state = 'MISSING' and o.modifier_id = any(array(
                select x.item_id from unnest(items) x where x.role = 'MODIFIER' and x.problem_code = 'MISSING'
            ))
        )
        group by g.variant_id
    )
    select 'REQUIRED_GROUP_EMPTY ' || catalog.cause_subject_key(i), 'REQUIRED_GROUP_EMPTY', i, now(),
        jsonb_build_object('groups', e.names)
    from emptied e join unnest(items) i on i.variant_id = e.variant_id;
$$;

comment on function catalog.find_empty_group_causes is
'The variants that have a required group with nothing to choose.';
