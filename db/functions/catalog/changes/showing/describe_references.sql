create function catalog.describe_references(of_table text, sides jsonb[], known jsonb)
returns jsonb
language plpgsql stable
as $$
begin
    return (
        with mention as (
            select distinct k.field, k.target, side ->> k.field as id
            from platform.foreign_key k, unnest(sides) side
            where k.source_id = of_table::regclass and side ->> k.field is not null
        ),
        named as (
            select m.field, jsonb_object_agg(m.id, catalog.name_row(m.target, m.id, known)) as names
            from mention m group by m.field
        )
        select jsonb_build_object(
            'referenced_names', (select coalesce(jsonb_object_agg(n.field, n.names), '{}') from named n),
            'iiko_names', iiko_import.name_mentioned_ids(to_jsonb(sides)),
            'pictures', (
                select coalesce(jsonb_object_agg(m.id, media.thumbnail_url(m.id::bigint)), '{}')
                from mention m where m.target = 'media.file'
            )
        )
    );
end;
$$;

comment on function catalog.describe_references is
'The names and thumbnails of what these rows refer to by id.';
