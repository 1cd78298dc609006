create function catalog.leave_out(steps catalog.change[], left_out text[])
returns catalog.change[]
language sql stable
as $$
    with recursive step as materialized (
        select s as whole, s.entity_type || ':' || s.entity_id as name,
            case when s.before is null then 'CREATE' when s.after is null then 'DELETE' end as action
        from unnest(steps) s
    ),
    link as materialized (
        select r.entity_type || ':' || r.entity_id as source, target.name as target, target.action,
            r.is_whole, r.is_extended, r.new_id is null as is_dropped
        from catalog.list_references(steps) r
        cross join lateral (values ('CREATE', r.new_id), ('DELETE', r.old_id)) side (action, id)
        join step target on target.name = r.target || ':' || side.id and target.action = side.action
    ),
    follows (cause, effect) as materialized (
        -- What stays keeps what it refers to, and its own parts.
        select l.source, l.target from link l where l.action = 'DELETE' or l.is_extended
        union all
        -- What is not made cannot be referred to.
        select l.target, l.source from link l where l.action = 'CREATE' or (l.is_whole and l.is_dropped)
    ),
    dropped (name) as (
        select unnest(left_out)
        union
        select f.effect from dropped d join follows f on f.cause = d.name
    )
    select array(select s.whole from step s where not exists (select from dropped d where d.name = s.name));
$$;

comment on function catalog.leave_out is
'Drops the steps of these rows, each named as "catalog.tag:3", and those that make no sense without them.';
