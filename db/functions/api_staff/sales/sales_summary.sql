create function sales_summary(
    from_day date default null, to_day date default null, restaurant_id bigint default null,
    currency text default null
)
returns jsonb
language sql stable
as $$
    select platform.require('sales.read');
    select reporting.summarize(reporting.read_scope(from_day, to_day, restaurant_id, currency));
$$;

comment on function sales_summary is
'The totals of these local days, or of the last 28, beside those of as many days before.';

grant execute on function sales_summary to vitrina_staff;
