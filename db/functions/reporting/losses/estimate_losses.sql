create function reporting.estimate_losses(of_restaurant bigint, during tstzrange)
returns void
language plpgsql
as $$
declare
    zone text := (select r.timezone from reporting.restaurants r where r.restaurant_id = of_restaurant);
    gaps tstzmultirange := (
        select range_agg(tstzrange(g.began_at, g.ended_at))
        from reporting.list_gaps(of_restaurant, lower(during)) g where g.cause <> 'WITHDRAWN'
    );
begin
    perform reporting.add_estimates(
        of_restaurant, (start at time zone zone)::date, part,
        reporting.estimate_hour(of_restaurant, start, part)
    )
    from generate_series(date_trunc('hour', lower(during), zone), upper(during), '1 hour') start,
        range_intersect(tstzrange(start, start + '1 hour'), during) part
    where part && gaps order by start;

    -- A change that committed late may have ended a period before this stretch began.
    update reporting.loss l set ended_at = nullif(g.ended_at, 'infinity')
    from reporting.list_gaps(of_restaurant, lower(during) - interval '1 hour') g
    where l.order_id is null
        and (l.off_sale_period_id = g.off_sale_period_id
            or l.off_sale_period_id is null and l.closed_period_id = g.closed_period_id)
        and l.ended_at is distinct from nullif(g.ended_at, 'infinity');
end;
$$;

comment on function reporting.estimate_losses is
'Estimates a stretch of a restaurant''s time, hour by hour. Estimating it twice would count it twice.';
