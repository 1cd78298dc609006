create function reporting.estimate_hour(of_restaurant bigint, hour_start timestamptz, during tstzrange)
returns reporting.estimate[]
language plpgsql stable
as $$
declare
    open_times tstzmultirange := tstzmultirange(during) * (
        select catalog.open_times(s.hours, r.timezone, hour_start)
        from ordering.restaurant_setting s join restaurant.restaurant r on r.id = s.restaurant_id
        where s.restaurant_id = of_restaurant
    );
begin
    return array(
        with gap as materialized (
            select g.*, tstzmultirange(tstzrange(g.began_at, g.ended_at)) * open_times as times
            from reporting.list_gaps(of_restaurant, lower(during)) g
            where g.cause <> 'WITHDRAWN' and tstzrange(g.began_at, g.ended_at) && open_times
        ),
        -- A closure's estimate holds every dish, so a dish loses nothing more meanwhile.
        lost as materialized (
            select g.*, reporting.seconds_in(
                case when g.variant_id is null then g.times else g.times - coalesce(closed.times, '{}') end
            ) as seconds
            from gap g, (select range_agg(x.times) from gap x where x.variant_id is null) closed (times)
        ),
        usual as materialized (
            select * from reporting.usual_sales(
                of_restaurant, array(select distinct l.variant_id from lost l), hour_start
            )
        )
        select (l.closed_period_id, l.off_sale_period_id, l.variant_id, l.cause, l.began_at,
            round(l.seconds), round(l.seconds * u.per_second))::reporting.estimate
        from lost l left join usual u on u.variant_id is not distinct from l.variant_id
        where round(l.seconds) > 0
    );
end;
$$;

comment on function reporting.estimate_hour is
'What each stop, incident and closure cost a restaurant during a part of one local hour.';
