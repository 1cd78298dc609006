create function api_admin.import_catalog(spreadsheet_id bigint, decisions jsonb default null)
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select catalog.apply_sheets(catalog.judge_sheets(s.cells), decisions)
    from platform.open_spreadsheet(spreadsheet_id, 'CATALOG_IMPORT', false) s;
$$;

comment on function api_admin.import_catalog is
'Makes all of an uploaded file''s changes as one edit, or none. A bad cell is a 422, and a conflict a 409.';

grant execute on function api_admin.import_catalog to vitrina_admin;
