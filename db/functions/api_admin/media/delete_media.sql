create function api_admin.delete_media(file_id bigint)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select media.delete_file(platform.visible('media.file', file_id));
$$;

comment on function api_admin.delete_media is 'Deletes a file, unless it is in use.';

grant execute on function api_admin.delete_media to vitrina_admin;
