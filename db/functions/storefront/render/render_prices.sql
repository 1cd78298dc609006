create function storefront.render_prices(priced_restaurant_id bigint, moment timestamptz default now())
returns storefront.price_list
language sql stable
-- One restaurant's rows are a thousandth of the table, and the planner takes them for a handful.
set enable_nestloop = off
-- A merge join would walk the ids of the whole chain to reach this restaurant's.
set enable_mergejoin = off
as $$
    with shown as materialized (
        select d.id, d.name, d.size_id, d.price, d.description, d.source_data, d.required_groups,
            d.required_modifiers, d.off_sale_at, d.refused_until
        from iiko_import.dish d where d.restaurant_id = priced_restaurant_id
    ),
    dish as materialized (
        select d.*, dense_rank() over equal::integer as modifier_set,
            rank() over equal = row_number() over equal as is_sample
        from shown d
        left join (
            select * from iiko_import.modifier_fingerprint x
            where x.imported_dish_id = any(array(select s.id from shown s))
        ) f on f.imported_dish_id = d.id
        window equal as (order by f.fingerprint, d.size_id, d.required_groups)
    ),
    occurrence as materialized (
        select d.modifier_set, m.*,
            platform.uuid_key(m.group_id) = any(d.required_groups) as is_required,
            m.state <> 'MISSING' as is_listed,
            bool_or(m.state = 'OK') over (partition by d.id, m.modifier_id) as is_ok_anywhere
        from dish d join iiko_import.dish_modifier m on m.imported_dish_id = d.id
        where m.restaurant_id = priced_restaurant_id
            and m.imported_dish_id = any(array(select s.id from dish s where s.is_sample))
    ),
    offered as materialized (
        select * from occurrence o
        where o.is_listed or (o.grace_ends_at > moment and not o.is_ok_anywhere)
    ),
    known_group as (
        select o.modifier_set, array_agg(distinct platform.uuid_key(o.group_id)) as ids,
            array_agg(o.modifier_id) as modifier_ids
        from offered o group by o.modifier_set
    )
    select priced_restaurant_id,
        array(
            select (d.id, platform.minor_units(d.price),
                not (d.required_groups <@ coalesce(g.ids, '{}')
                    and d.required_modifiers <@ coalesce(g.modifier_ids, '{}')),
                d.modifier_set,
                jsonb_strip_nulls(jsonb_build_object(
                    'description', d.description,
                    'composition', (catalog.split_description(d.description)).composition
                )),
                jsonb_build_object(
                    'weight', d.source_data -> 'weight', 'nutrition', d.source_data -> 'nutrition',
                    'allergens', d.source_data -> 'allergens'
                ),
                coalesce(d.source_data ->> 'size_name', d.name), nullif(d.source_data -> 'hours', 'null'),
                d.source_data -> 'weighing', d.source_data ->> 'half_schema'
            )::storefront.priced_dish
            from dish d left join known_group g on g.modifier_set = d.modifier_set
            order by d.id
        ),
        array(
            select (o.modifier_set, coalesce(o.group_id::text, 'ungrouped'),
                first_value(o.group_name) over freshest, first_value(o.group_position) over freshest,
                case when o.is_required then ceil(first_value(o.group_min_quantity) over freshest) else 0 end,
                floor(first_value(o.group_max_quantity) over freshest),
                floor(first_value(o.group_free_quantity) over freshest),
                o.modifier_id, o.size_id, o.position, platform.minor_units(o.price),
                case when o.is_listed then ceil(o.min_quantity) else 0 end,
                ceil(greatest(
                    floor(o.max_quantity), o.min_quantity, o.default_quantity,
                    case when o.max_quantity < 1 then greatest(o.group_min_quantity, 1) end
                )),
                case when o.is_listed then ceil(o.default_quantity) else 0 end,
                floor(o.free_quantity), o.state = 'OK', o.is_hidden, o.off_sale_at <= moment is not true,
                o.is_independent, o.is_splittable
            )::storefront.priced_modifier
            from offered o
            window freshest as (partition by o.modifier_set, o.group_id order by o.problem_since desc)
            order by o.modifier_set, o.group_id, o.position, o.modifier_id
        ),
        (select a.run_id from iiko_import.applied_import a where a.restaurant_id = priced_restaurant_id),
        (
            select min(at) from (
                select unnest(array[d.off_sale_at, d.refused_until]) from dish d
                union all
                select unnest(array[
                    o.off_sale_at, o.refused_until, case when not o.is_listed then o.grace_ends_at end
                ])
                from offered o
            ) coming (at)
            where at > moment
        ),
        exists (select from offered o where not o.is_listed);
$$;

comment on function storefront.render_prices is
'What iiko lets a restaurant sell at a moment, before curation and the stop list.';
