create function lost_sales_summary(
    from_day date default null, to_day date default null, restaurant_id bigint default null,
    currency text default null
)
returns jsonb
language sql stable
as $$
    select platform.require('sales.read');
    select reporting.summarize_losses(reporting.read_scope(from_day, to_day, restaurant_id, currency));
$$;

comment on function lost_sales_summary is
'What was lost on these local days, or the last four weeks: by kind, by cause, and by day or month.';

grant execute on function lost_sales_summary to vitrina_staff;
