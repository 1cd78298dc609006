create function catalog.read_entries(entries platform.audit_log[])
returns catalog.change[]
language sql stable
as $$
    with shape as materialized (
        select c.table_name, jsonb_object_agg(c.name, null) as blank,
            array_agg(c.name order by c.key_place) filter (where c.key_place is not null) as key
        from platform.changeable_column c group by c.table_name
    ),
    entry as (
        select e.id, e.action, e.entity_type, e.entity_id, e.diff, s.blank, s.key,
            cardinality(s.key) > 1 and e.action <> 'UPDATE' as is_of_members
        from unnest(entries) e join shape s on s.table_name = e.entity_type
    ),
    change as (
        select e.id, e.entity_type, e.entity_id,
            -- The entry of a new or deleted row names its key, and leaves out its empty fields.
            case when not e.diff ? e.key[1] then side.before
                when e.action = 'DELETE' then e.blank || side.before end as before,
            case when not e.diff ? e.key[1] then side.after
                when e.action <> 'DELETE' then e.blank || side.after end as after
        from entry e, lateral (
            select jsonb_object_agg(f.key, f.value -> 'before') as before,
                jsonb_object_agg(f.key, f.value -> 'after') as after
            from jsonb_each(e.diff) f where e.blank ? f.key
        ) side
        where not e.is_of_members
        union all
        select e.id, e.entity_type,
            concat_ws(':', e.entity_id, m.fields ->> e.key[2], m.fields ->> e.key[3]),
            case when e.action = 'DELETE' then whole.fields end,
            case when e.action = 'CREATE' then whole.fields end
        from entry e,
            jsonb_array_elements(
                e.diff -> 'rows' -> case e.action when 'DELETE' then 'before' else 'after' end
            )
                m (fields),
            lateral (select m.fields || jsonb_build_object(e.key[1], e.entity_id::bigint)) whole (fields)
        where e.is_of_members
    )
    select catalog.merge_changes(array(
        select (c.entity_type, c.entity_id, c.before, c.after)::catalog.change from change c
        where c.before is not null or c.after is not null order by c.id
    ));
$$;

comment on function catalog.read_entries is 'The changes that these entries of the audit log add up to.';
