create function catalog.rebase_changes(changes catalog.change[])
returns catalog.plan
language sql stable
as $$
    with compared as materialized (
        select * from catalog.compare_rows(changes) c
        where c.present is distinct from c.wanted
            -- A dish that has been bound since is no longer triage's business.
            and not (c.entity_type = 'catalog.item_triage' and c.present @> '{"status": "MAPPED"}')
    ),
    changed as (
        select c.*, f.key as field, f.value
        from compared c, jsonb_each(c.present) f
        where c.present is distinct from c.expected and f.value is distinct from c.expected -> f.key
            and f.value is distinct from c.wanted -> f.key
    ),
    conflict as (
        select 'CHANGED' as kind, c.entity_type, c.entity_id, c.field,
            jsonb_build_object(c.field, c.value) as present,
            jsonb_build_object(c.field, c.wanted -> c.field) as wanted
        from changed c where c.wanted is not null
        union all
        -- A row moves whenever its neighbours do, which is no reason to keep it.
        select 'EDITED', c.entity_type, c.entity_id, null, jsonb_object_agg(c.field, c.value), null
        from changed c where c.wanted is null and c.field <> 'position' group by c.entity_type, c.entity_id
        union all
        select 'GONE', c.entity_type, c.entity_id, null, null, null
        from compared c where c.present is null and c.expected - 'position' <> c.wanted - 'position'
    )
    select
        array(
            select (c.entity_type, c.entity_id, c.present, c.wanted)::catalog.change
            from compared c where c.present is not null or c.expected is null
        ),
        array(
            select (
                c.kind, c.entity_type, c.entity_id, c.field, c.present, c.wanted, c.kind <> 'GONE', null,
                null, null
            )::catalog.conflict
            from conflict c
        );
$$;

comment on function catalog.rebase_changes is
'Turns changes into steps from the present rows, and finds the fields that have been changed since.';
