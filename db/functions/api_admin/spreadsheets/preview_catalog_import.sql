create function api_admin.preview_catalog_import(
    spreadsheet_id bigint, decisions jsonb default null, skip integer default 0
)
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select jsonb_build_object('name', s.name)
        || catalog.show_sheets(catalog.judge_sheets(s.cells), decisions, coalesce(skip, 0))
    from platform.open_spreadsheet(spreadsheet_id, 'CATALOG_IMPORT', true) s;
$$;

comment on function api_admin.preview_catalog_import is
'An uploaded file''s bad cells, changes and conflicts, or null while it is being read. It changes nothing.';

grant execute on function api_admin.preview_catalog_import to vitrina_admin;
