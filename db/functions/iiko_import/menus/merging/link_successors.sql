create function iiko_import.link_successors(of_restaurant bigint)
returns void
language sql
-- The items have no statistics, and a menu that is re-created whole would be compared pair by pair.
set enable_nestloop = off
as $$
    with item as materialized (
        select 'DISH' as role, d.id, d.successor_id, d.state, d.problem_since, d.created_at,
            d.created_by_run_id, d.source_sku as sku, lower(d.source_name) as name, d.size_id,
            lower(d.source_data ->> 'size_name') as size_name
        from iiko_import.imported_dish d where d.restaurant_id = of_restaurant
        union all
        select 'MODIFIER', m.id, m.successor_id, m.state, m.problem_since, m.created_at,
            m.created_by_run_id, m.source_sku, lower(m.source_name), null, null
        from iiko_import.imported_modifier m where m.restaurant_id = of_restaurant
    ),
    certain as materialized (
        select role, lost.id, min(fresh.id) as successor_id
        from item lost join item fresh using (role, sku, name)
        where lost.state = 'MISSING' and fresh.state <> 'MISSING'
            and (lost.size_id is not distinct from fresh.size_id or lost.size_name = fresh.size_name)
            and fresh.created_by_run_id > lost.created_by_run_id
            and fresh.created_at
                >= lost.problem_since - (select platform.setting_value('replacement_window')::interval)
        group by role, lost.id having count(*) = 1
    ),
    -- A successor stays one through a rename or a later rival, and hands over to its own successor.
    changed as materialized (
        select i.role, i.id, wanted.successor_id
        from item i
        left join certain own on (own.role, own.id) = (i.role, i.id)
        left join certain handed on (handed.role, handed.id) = (i.role, i.successor_id)
        cross join lateral (select case when i.state <> 'OK'
            then coalesce(handed.successor_id, own.successor_id, i.successor_id)
        end) wanted (successor_id)
        where wanted.successor_id is distinct from i.successor_id
    ),
    dishes as (
        update iiko_import.imported_dish d set successor_id = c.successor_id
        from changed c where d.restaurant_id = of_restaurant and (c.role, c.id) = ('DISH', d.id)
    )
    update iiko_import.imported_modifier m set successor_id = c.successor_id
    from changed c where m.restaurant_id = of_restaurant and (c.role, c.id) = ('MODIFIER', m.id);
$$;

comment on function iiko_import.link_successors is
'Points each missing dish and modifier at the one new one that has its SKU, its name and its size.';
