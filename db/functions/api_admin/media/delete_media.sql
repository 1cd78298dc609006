create function api_admin.delete_media(file_id bigint)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.keep_for_history(file_id), platform.set_reversible(false);
    select media.delete_file(platform.visible('media.file', file_id));
    select platform.set_reversible(true);
$$;

comment on function api_admin.delete_media is 'Deletes a file, unless it is in use.';

grant execute on function api_admin.delete_media to vitrina_admin;
