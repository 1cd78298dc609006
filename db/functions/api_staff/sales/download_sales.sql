create function download_sales(spreadsheet_id bigint)
returns jsonb
language sql stable
as $$
    select platform.require('sales.read');
    select platform.downloaded_file(s.name, s.file)
    from platform.open_spreadsheet(spreadsheet_id, 'SALES_EXPORT', true) s;
$$;

comment on function download_sales is 'An export of sales as {name, base64}, or null until it is written.';

grant execute on function download_sales to vitrina_staff;
