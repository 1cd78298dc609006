create function media.render_picture(of_file bigint, slots text[], alt text)
returns jsonb
language plpgsql stable
as $$
begin
    -- Not in SQL, which would plan this afresh for each picture of the catalog.
    return (
        select jsonb_build_object(
            'alt', coalesce(render_picture.alt, f.alt, ''), 'color', f.color,
            'presets', jsonb_object_agg(r.preset, jsonb_build_object(
                'src', (select media.url('public/')) || r.recipe, 'width', r.width, 'height', r.height
            ))
        )
        from media.file f join media.rendition r on r.file_id = f.id and r.format = 'jpeg'
        left join media.rendition base
            on (base.file_id, base.preset, base.format) = (of_file, split_part(r.preset, '@', 1), 'jpeg')
        where f.id = of_file and split_part(r.preset, '@', 1) = any(slots)
            -- While a preset changes shape, one of a pair is made before the other.
            and media.is_same_shape(r.width, r.height, base.width, base.height) is not false
        group by f.id
    );
end;
$$;

comment on function media.render_picture is
'What <picture> needs for some slots, from the renditions that exist; or null.';
