create function api_admin.export_segment(segment text)
returns jsonb
language sql
as $$
    select platform.require('guests.export');
    select crm.request_export(segment);
$$;

comment on function api_admin.export_segment is
'Starts a workbook of NEW, REGULAR or LAPSED guests. Give its id to download_segment.';

grant execute on function api_admin.export_segment to vitrina_admin;
