create function catalog.known_names(changes catalog.change[])
returns jsonb
language sql immutable
as $$
    select jsonb_object_agg(c.entity_type || ':' || c.entity_id, jsonb_build_object(
        'name', c.after -> 'name', 'title', c.after -> 'title', 'variant_option_id',
        c.after -> 'variant_option_id'
    ))
    from unnest(changes) c where c.before is null and c.after ?| '{name,title}';
$$;

comment on function catalog.known_names is 'The names of the rows that changes would add, for name_row.';
