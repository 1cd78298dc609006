create function export_lost_sales(
    from_day date default null, to_day date default null, restaurant_id bigint default null,
    currency text default null, kind text default null
)
returns jsonb
language plpgsql
as $$
declare
    most constant integer := 20000;
    asked reporting.scope;
    listed reporting.listed_loss[];
begin
    perform platform.require('sales.read');
    asked := reporting.read_scope(from_day, to_day, restaurant_id, currency);
    listed := array(select l from reporting.list_losses(asked, kind, true, most + 1) l);
    if cardinality(listed) > most then
        perform platform.invalid('from_day', 'TOO_MANY_ROWS.losses', jsonb_build_object('limit', most));
    end if;
    return platform.queue_spreadsheet(
        'SALES_EXPORT', concat_ws('_', 'lost-sales', asked.from_day, asked.to_day) || '.xlsx', null,
        jsonb_build_object('format', 'xlsx', 'sheets', array[reporting.lay_out_losses(listed, asked.currency)])
    );
end;
$$;

comment on function export_lost_sales is
'Starts a workbook of every loss that touches these days. Give its id to download_sales.';

grant execute on function export_lost_sales to vitrina_staff;
