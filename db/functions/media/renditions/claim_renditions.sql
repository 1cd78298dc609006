create function media.claim_renditions(of_file bigint, only_presets text[] default null)
returns table (preset text, recipe text, box integer[], width integer, height integer, outputs jsonb)
language sql
as $$
    select m.preset, m.recipe, array[m.x, m.y, m.x + m.box_width, m.y + m.box_height], m.width, m.height, (
        select jsonb_agg(jsonb_build_object(
            'format', f.name, 'mime', f.mime,
            'key', media.claim_storage_key(format('public/%s.%s', m.recipe, f.extension))
        ))
        from media.format f
    )
    from media.missing_rendition m
    where m.file_id = of_file and (only_presets is null or m.recipe in (
        -- A preset that comes to the same cut as a wanted one costs nothing more.
        select p.recipe
        from media.planned_rendition p where p.file_id = of_file and p.preset = any(only_presets)
    ))
    order by m.preset <> 'thumb', m.preset like '%@%', m.width * m.height;
$$;

comment on function media.claim_renditions is
'What to render of a file, the most wanted first, and under which keys.';
