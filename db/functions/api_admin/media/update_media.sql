create function api_admin.update_media(
    file_id bigint, changes media.file_fields_json, version integer default null
)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select platform.guard_version('media.file', jsonb_build_object('id', file_id), version);
    select media.update_file(platform.visible('media.file', file_id), changes);
$$;

comment on function api_admin.update_media is
'Sets a file''s name, alt text, folder, focal point (0 to 1 from top left) or "crops", by preset.';

grant execute on function api_admin.update_media to vitrina_admin;
