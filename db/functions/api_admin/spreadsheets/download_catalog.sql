create function api_admin.download_catalog(spreadsheet_id bigint)
returns jsonb
language sql stable
as $$
    select platform.require('catalog.write');
    select jsonb_build_object('name', s.name, 'base64', translate(encode(s.file, 'base64'), E'\n', ''))
    from platform.open_spreadsheet(spreadsheet_id, 'CATALOG_EXPORT', true) s;
$$;

comment on function api_admin.download_catalog is 'An export as {name, base64}, or null until it is written.';

grant execute on function api_admin.download_catalog to vitrina_admin;
