create function api_admin.export_catalog(format text default 'xlsx', product_ids bigint[] default null)
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select platform.queue_spreadsheet(
        'CATALOG_EXPORT', concat('catalog-', current_date, '.', laid_out ->> 'format'), null, laid_out
    )
    from catalog.export_sheets(
        product_ids, lower(format), platform.request_header('vitrina-language')
    ) laid_out;
$$;

comment on function api_admin.export_catalog is
'Starts an export of these products, or of all, as xlsx or csv. Give its id to download_catalog.';

grant execute on function api_admin.export_catalog to vitrina_admin;
