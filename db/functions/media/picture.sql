create function media.picture(of_file bigint, slots text[], alt text)
returns jsonb
language sql stable
as $$
    select jsonb_build_object(
        'alt', coalesce(picture.alt, f.alt, ''), 'color', f.color,
        'presets', jsonb_object_agg(r.preset, jsonb_build_object(
            'src', media.url('public/' || r.recipe), 'width', r.width, 'height', r.height
        ))
    )
    from media.file f join media.rendition r on r.file_id = f.id and r.format = 'jpeg'
    where f.id = of_file and split_part(r.preset, '@', 1) = any(slots)
    group by f.id;
$$;

comment on function media.picture is
'What <picture> needs for some slots, from the renditions that exist; or null.';
