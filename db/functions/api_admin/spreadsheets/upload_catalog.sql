create function api_admin.upload_catalog(bytea)
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select platform.queue_spreadsheet('CATALOG_IMPORT', media.uploaded_name(), $1, null);
$$;

comment on function api_admin.upload_catalog is
'Takes an edited export as the body, and an optional ?name=. Give its id to preview_catalog_import.';

grant execute on function api_admin.upload_catalog to vitrina_admin;
