create function api_admin.set_crop(
    file_id bigint, preset text, crop media.crop_fields_json, version integer default null
)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select platform.guard_version('media.file', jsonb_build_object('id', file_id), version);
    select media.set_crop(platform.visible('media.file', file_id), preset, crop);
$$;

comment on function api_admin.set_crop is
'Crops a picture, in pixels, for a preset and its @2x. Null undoes it.';

grant execute on function api_admin.set_crop to vitrina_admin;
