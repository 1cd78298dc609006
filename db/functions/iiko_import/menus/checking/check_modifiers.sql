create function iiko_import.check_modifiers(links iiko_import.checked_link[])
returns iiko_import.checked_modifier[]
language sql immutable
as $$
    with by_size as (
        select l.modifier_id, l.size_id,
            min(l.price) filter (where l.modifier_problem is null) as price,
            min(l.price) <> max(l.price) or bool_or(l.modifier_problem = 'PRICE_CONFLICT')
                as is_conflict,
            min(l.modifier_problem) as problem, min(l.group_name) as group_name,
            coalesce(min(l.staged_number) filter (where l.modifier_problem is null),
                min(l.staged_number)) as staged_number,
            (array_agg(l.name order by l.modifier_problem is not null, l.staged_number))[1] as name
        from unnest(links) l
        where l.modifier_id is not null
        group by l.modifier_id, l.size_id
    )
    select array(
        select (
            s.modifier_id,
            (array_agg(s.staged_number order by s.price is null, s.staged_number))[1],
            (array_agg(s.name order by s.price is null, s.staged_number))[1],
            min(s.group_name),
            coalesce(min(s.price) filter (where s.size_id is null), min(s.price)),
            count(s.price) filter (where s.size_id is null) > 0 or min(s.price) = max(s.price),
            coalesce(jsonb_object_agg(s.size_id, s.price)
                filter (where s.size_id is not null and s.price is not null), '{}'),
            case
                when bool_or(s.is_conflict) then 'PRICE_CONFLICT'
                when count(s.price) = 0 then min(s.problem)
            end
        )::iiko_import.checked_modifier
        from by_size s
        group by s.modifier_id
    );
$$;

comment on function iiko_import.check_modifiers is
'Gives each modifier one price, or one for each real size. Any other disagreement is a conflict.';
