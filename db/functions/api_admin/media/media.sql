create view api_admin.media with (security_invoker) as
select
    f.id,
    f.version,
    f.kind,
    f.state,
    f.error_code,
    platform.say(f.error) as error,
    f.original_name,
    f.mime,
    f.size_bytes,
    f.width,
    f.height,
    f.color,
    f.alt,
    f.folder,
    f.focal_x,
    f.focal_y,
    media.url(f.storage_key) as video_url,
    (
        select coalesce(jsonb_object_agg(c.slot, to_jsonb(c) - 'file_id' - 'slot'), '{}') from media.crop as c
        where c.file_id = f.id
    ) as crops,
    exists(
        select 1 from media.missing_rendition as m
        where m.file_id = f.id
    ) as is_rendering,
    -- Worked out once for all files. A WITH would have every file's columns made before a page is cut.
    coalesce((
        select jsonb_object_agg(used.file_id, used.places) from (
            select
                u.file_id,
                jsonb_agg(to_jsonb(u) - 'file_id' order by u.kind, u.id) as places
            from (
                select * from catalog.media_use
                union all
                select * from launch.media_use
            ) as u
            where u.file_id is not null
            group by u.file_id
        ) as used
    ) -> f.id::text, '[]') as uses,
    f.created_at,
    f.created_by,
    (
        select
            coalesce(jsonb_object_agg(r.preset, jsonb_build_object(
                'url', media.url(r.storage_key), 'width', r.width, 'height', r.height
            )), '{}')
        from media.rendition as r
        where r.file_id = f.id and r.format = 'webp'
    ) as pictures,
    array(
        select p.preset from media.planned_rendition as p
        where p.file_id = f.id
        order by p.preset
    ) as presets
from media.file as f
where platform.require('catalog.read');

comment on view api_admin.media is
'The library: each file, its state or why it was refused, its WebP pictures by preset, and where it is used.';

grant select on api_admin.media to vitrina_admin;
