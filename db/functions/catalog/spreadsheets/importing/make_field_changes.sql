create function catalog.make_field_changes(edits catalog.sheet_cell[], lines catalog.sheet_line[])
returns setof catalog.change
language sql stable
as $$
    with edited as materialized (
        select e.key, jsonb_object_agg(e.field, e.value) as fields
        from unnest(edits) e where jsonb_typeof(e.value) <> 'array' group by e.key
    ),
    -- All that the file shows of a row is expected, so a row that has changed since is a conflict.
    own as materialized (
        select k.table_name, b.row_id, shown.fields as before, shown.fields || e.fields as after
        from edited e
        join (select distinct on (x.key) x.key, x.fields from unnest(lines) x) l using (key)
        join catalog.exported_row b using (key)
        join catalog.sheet_kind k using (kind)
        cross join lateral (
            select jsonb_object_agg(f.key, f.value) from jsonb_each(b.fields) f
            where f.key = any(l.fields) and jsonb_typeof(f.value) <> 'array'
        ) shown (fields)
    )
    select o.table_name, o.row_id::text, o.before, o.after from own o
    union all
    -- As in the editor, the new default variant takes over from the old.
    select o.table_name, old.id::text, '{"is_default": true}', '{"is_default": false}'
    from own o
    join catalog.product_variant v on v.id = o.row_id
    join catalog.product_variant old on old.product_id = v.product_id and old.is_default and old.id <> v.id
    where o.before @> '{"is_default": false}' and o.after @> '{"is_default": true}';
$$;

comment on function catalog.make_field_changes is 'What edited cells change in their own rows.';
