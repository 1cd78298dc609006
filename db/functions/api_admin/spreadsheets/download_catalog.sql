create function api_admin.download_catalog(spreadsheet_id bigint)
returns jsonb
language sql stable
as $$
    select platform.require('catalog.write');
    select platform.downloaded_file(s.name, s.file)
    from platform.open_spreadsheet(spreadsheet_id, 'CATALOG_EXPORT', true) s;
$$;

comment on function api_admin.download_catalog is 'An export as {name, base64}, or null until it is written.';

grant execute on function api_admin.download_catalog to vitrina_admin;
