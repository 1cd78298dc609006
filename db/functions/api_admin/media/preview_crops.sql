create function api_admin.preview_crops(file_id bigint, focal_x numeric, focal_y numeric)
returns setof media.preset_cut
language sql stable
as $$
    select platform.require('catalog.read');
    select platform.visible('media.file', file_id);

    select p.name, c.x, c.y, c.box_width, c.box_height, c.is_enough
    from media.file f, media.preset p, media.cut_for_preset(jsonb_populate_record(f, platform.check_fields(
        'media.file_fields', jsonb_build_object('focal_x', $2, 'focal_y', $3)
    )), p, null) c
    where f.id = file_id and f.width is not null
    order by p.name;
$$;

comment on function api_admin.preview_crops is
'The box that each preset would take around a focal point, with no crop of its own. It saves nothing.';

grant execute on function api_admin.preview_crops to vitrina_admin;
