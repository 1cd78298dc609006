create function catalog.merge_changes(changes catalog.change[])
returns catalog.change[]
language sql immutable
as $$
    with history as (
        select c.entity_type, c.entity_id,
            array_agg(c.before order by c.ordinality) as befores,
            array_agg(c.after order by c.ordinality) as afters
        from unnest(changes) with ordinality c
        group by c.entity_type, c.entity_id
    ),
    merged as materialized (
        select h.entity_type, h.entity_id,
            case when cardinality(h.befores) = 1 or h.befores[1] is null then h.befores[1] else (
                select jsonb_object_agg(f.key, f.value order by side.place desc)
                from unnest(h.befores) with ordinality side (fields, place), jsonb_each(side.fields) f
            ) end as before,
            case when cardinality(h.afters) = 1 then h.afters[1]
                when h.afters[cardinality(h.afters)] is not null then (
                    select jsonb_object_agg(f.key, f.value order by side.place)
                    from unnest(h.afters) with ordinality side (fields, place), jsonb_each(side.fields) f
                )
            end as after
        from history h
    )
    select array(
        select (m.entity_type, m.entity_id, m.before, m.after)::catalog.change
        from merged m where m.before is distinct from m.after
    );
$$;

comment on function catalog.merge_changes is
'Folds changes, oldest first, into one for each row. Those that cancel out are dropped.';
