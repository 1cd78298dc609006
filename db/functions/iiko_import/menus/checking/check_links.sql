create function iiko_import.check_links(
    run iiko_import.import_run, dishes iiko_import.checked_dish[]
)
returns iiko_import.checked_link[]
language sql stable
-- Staged rows have no statistics, so each link would be compared with every modifier.
set enable_nestloop = off
as $$
    with modifier_group as materialized (
        select used.*, l.min, l.max, l.free, s.data -> 'modifiers' as members,
            iiko_import.json_uuid(s.data -> 'id') as id,
            iiko_import.json_text(s.data -> 'name') as name,
            (s.data ->> 'position')::integer as position,
            s.data -> 'hidden' = 'true' is true as is_hidden,
            s.data -> 'childLimits' = 'true' is true as has_child_limits,
            -- Modifiers outside a group never split.
            s.data -> 'splittable' = 'true' and iiko_import.json_uuid(s.data -> 'id') is not null
                as is_splittable,
            case
                when iiko_import.is_bad_optional_id(s.data -> 'id') then 'INVALID_GROUP'
                else coalesce(l.problem, iiko_import.flags_problem(
                    jsonb_build_array(s.data -> 'hidden', s.data -> 'childLimits')
                ))
            end as problem
        from iiko_import.staged_row s
        cross join iiko_import.read_limits(s.data -> 'limits') l
        join (select distinct d.modifier_set, d.size_id from unnest(dishes) d where d.is_size_known)
            used on used.modifier_set = (s.data ->> 'modifierSet')::integer
        where s.sync_run_id = run.sync_run_id and s.kind = 'GROUP'
    ),
    link as materialized (
        select g.modifier_set, g.size_id, g.id, g.name, g.position, g.min, g.max, g.free,
            g.is_hidden, g.has_child_limits, g.is_splittable, g.problem,
            member.number::integer, member.place::integer
        from modifier_group g,
            jsonb_array_elements(g.members) with ordinality member (number, place)
    ),
    modifier as materialized (
        select used.number, used.size_key, q.price, l.min, l.max, l.by_default, l.free,
            iiko_import.json_uuid(s.data -> 'id') as id,
            iiko_import.json_text(s.data -> 'name') as name,
            s.data -> 'hidden' = 'true' is true as is_hidden,
            jsonb_strip_nulls(jsonb_build_object(
                -- Links are compared by hash, and a number's hash ignores its sign.
                'weight', nullif(greatest(iiko_import.json_number(s.data -> 'weight'), 0), 0),
                'independent_quantity', nullif(s.data -> 'independentQuantity' = 'true', false)
            )) as source_data,
            case
                when iiko_import.json_uuid(s.data -> 'id') is null then 'INVALID_UUID'
                when s.data ? 'dangling' then 'DANGLING_MODIFIER'
                else coalesce(q.problem, iiko_import.name_problem(s.data -> 'name'))
            end as problem,
            coalesce(l.problem, iiko_import.flags_problem(jsonb_build_array(s.data -> 'hidden')))
                as link_problem
        from (select distinct k.number, k.size_id, platform.uuid_key(k.size_id) as size_key from link k)
            used
        join iiko_import.staged_row s on s.number = used.number
        cross join iiko_import.organization_price(s.data -> 'prices', run.organization_id, used.size_id) q
        cross join iiko_import.read_limits(s.data -> 'limits') l
        where s.sync_run_id = run.sync_run_id and s.kind = 'MODIFIER'
    )
    select array(
        select (
            g.modifier_set, g.size_id, g.id, g.name, g.position, g.min, g.max, g.free,
            m.id, m.number, m.name, g.place, m.price,
            case when g.has_child_limits then m.min else 0 end,
            case when g.has_child_limits then m.max else g.max end,
            m.by_default,
            case when g.has_child_limits then m.free else 0 end,
            g.is_hidden or m.is_hidden,
            case when g.is_splittable then m.source_data || '{"splittable": true}' else m.source_data end,
            m.problem,
            coalesce(g.problem, m.link_problem, case
                when g.has_child_limits and greatest(m.min, m.max, m.by_default) = 0
                    or not g.has_child_limits and greatest(g.min, g.max, m.by_default) = 0
                then 'NO_LIMITS'
            end)
        )::iiko_import.checked_link
        from link g
        join modifier m on (m.number, m.size_key) = (g.number, platform.uuid_key(g.size_id))
    );
$$;

comment on function iiko_import.check_links is
'Judges every staged modifier link. Unless a group gives its children limits, its own govern.';
