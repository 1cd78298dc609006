create function api_admin.download_segment(spreadsheet_id bigint)
returns jsonb
language sql
as $$
    select platform.require('guests.export');
    select crm.take_export(spreadsheet_id);
$$;

comment on function api_admin.download_segment is
'An export as {name, base64}, once, or null until it is written. Audited.';

grant execute on function api_admin.download_segment to vitrina_admin;
