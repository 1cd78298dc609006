create function catalog.describe_step(step catalog.change, known jsonb)
returns jsonb
language sql stable
as $$
    with field as (
        select f as name, coalesce(step.before -> f, 'null') as before,
            coalesce(step.after -> f, 'null') as after
        from jsonb_object_keys(coalesce(step.after, step.before)) f
    )
    select jsonb_build_object(
        'entity_type', step.entity_type, 'entity_id', step.entity_id,
        'action', case
            when step.before is null then 'CREATE' when step.after is null then 'DELETE' else 'UPDATE'
        end,
        'entity_name', case when step.entity_id not like '%:%' then
            catalog.name_row(step.entity_type, step.entity_id, known)
        end,
        'fields', coalesce(step.after, step.before),
        'diff', jsonb_object_agg(f.name, jsonb_build_object('before', f.before, 'after', f.after))
    ) || catalog.describe_references(step.entity_type, array[step.before, step.after], known)
    from field f where f.before <> f.after;
$$;

comment on function catalog.describe_step is
'A step in the shape of an entry of the audit log, with thumbnails.';
