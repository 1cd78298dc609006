create function reporting.usual_sales(of_restaurant bigint, variant_ids bigint[], hour_start timestamptz)
returns table (variant_id bigint, per_second numeric)
language plpgsql stable
as $$
declare
    weeks constant integer := 8;
    least_weeks constant integer := 3;
    zone text := (select r.timezone from reporting.restaurants r where r.restaurant_id = of_restaurant);
    hours jsonb := (select s.hours from ordering.restaurant_setting s where s.restaurant_id = of_restaurant);
    local_start timestamp := hour_start at time zone zone;
    open_times tstzmultirange := (
        select range_agg(
            tstzmultirange(tstzrange(start, start + '1 hour')) * catalog.open_times(hours, zone, start)
        )
        from generate_series(1, weeks) week, timezone(zone, local_start - make_interval(weeks => week)) start
    );
    -- A restaurant may be open for only a part of this hour.
    least_seconds numeric := reporting.seconds_in(open_times) * least_weeks / weeks;
begin
    return query
    with gap as materialized (
        select g.variant_id, range_agg(tstzrange(g.began_at, g.ended_at)) as times
        from reporting.list_gaps(of_restaurant, lower(open_times)) g
        where tstzrange(g.began_at, g.ended_at) && open_times group by g.variant_id
    ),
    on_sale as materialized (
        select v.id, (open_times - coalesce(closed.times, '{}') - coalesce(off.times, '{}'))
            * tstzmultirange(tstzrange(since::timestamp at time zone zone, null)) as times
        from unnest(variant_ids) v (id)
        cross join reporting.selling_since(of_restaurant, v.id, local_start::date) since
        left join gap closed on closed.variant_id is null
        left join gap off on off.variant_id = v.id
        where since is not null
    ),
    sold as materialized (
        select o.order_id, o.placed_at, o.total
        from unnest(open_times) t, lateral (
            select x.order_id, x.placed_at, x.total from reporting.orders x
            where x.restaurant_id = of_restaurant and x.placed_at >= lower(t) and x.placed_at < upper(t)
                and x.outcome = 'SOLD'
            -- Keeps each hour a look into the index, and not a filter on all of the restaurant's orders.
            offset 0
        ) o
    ),
    sale as (
        select null::bigint as variant_id, s.placed_at, s.total as amount from sold s
        union all
        select l.catalog_variant_id, s.placed_at, platform.minor_units(l.total - l.discount)
        from sold s join ordering.order_line l on l.order_id = s.order_id
        where l.catalog_variant_id = any(variant_ids)
    )
    select v.id, coalesce(sum(s.amount), 0) / seconds
    from on_sale v
    cross join reporting.seconds_in(v.times) seconds
    left join sale s on s.variant_id is not distinct from v.id and v.times @> s.placed_at
    where seconds > 0 and seconds >= least_seconds
    group by v.id, seconds;
end;
$$;

comment on function reporting.usual_sales is
'What a second on sale brought in this local hour of earlier weeks, for each variant that has enough '
'history. The variant null stands for the whole restaurant.';
