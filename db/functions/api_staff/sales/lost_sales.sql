create function lost_sales(
    from_day date default null, to_day date default null, restaurant_id bigint default null,
    currency text default null, kind text default null, latest_first boolean default false
)
returns setof reporting.listed_loss
language sql stable
as $$
    select platform.require('sales.read');
    select * from reporting.list_losses(
        reporting.read_scope(from_day, to_day, restaurant_id, currency), kind, latest_first, 500
    );
$$;

comment on function lost_sales is
'The 500 dearest or latest failed orders, stops, closures and incidents that touch these local days.';

grant execute on function lost_sales to vitrina_staff;
