create function export_sales(
    from_day date default null, to_day date default null, restaurant_id bigint default null,
    currency text default null
)
returns jsonb
language sql
as $$
    select platform.require('sales.read');
    select platform.queue_spreadsheet(
        'SALES_EXPORT', concat_ws('_', 'sales', asked.from_day, asked.to_day) || '.xlsx', null,
        jsonb_build_object('format', 'xlsx', 'sheets', array(
            select reporting.lay_out_sheet(asked, split)
            from unnest('{TOTAL,DAY,HOUR,RESTAURANT,PRODUCT,PROMOTION}'::text[]) split
        ))
    )
    from reporting.read_scope(from_day, to_day, restaurant_id, currency) asked;
$$;

comment on function export_sales is
'Starts a workbook with a sheet for each report of these days. Give its id to download_sales.';

grant execute on function export_sales to vitrina_staff;
