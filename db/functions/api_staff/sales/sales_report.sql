create function sales_report(
    split text default 'DAY',
    from_day date default null, to_day date default null, restaurant_id bigint default null,
    currency text default null
)
returns setof reporting.report_row
language sql stable
as $$
    select platform.require('sales.read');
    select * from reporting.report(
        reporting.read_scope(from_day, to_day, restaurant_id, currency), upper(btrim(split))
    );
$$;

comment on function sales_report is
'Sales by DAY, MONTH, HOUR, RESTAURANT, PRODUCT or PROMOTION. "previous" has as many days before.';

grant execute on function sales_report to vitrina_staff;
