create function reporting.summarize_losses(asked reporting.scope)
returns jsonb
language plpgsql stable
-- One restaurant's week and the chain's year need different plans.
set plan_cache_mode = force_custom_plan
as $$
declare
    places bigint[] := reporting.restaurants_with_currency(asked);
    step text := case when asked.days > 92 then 'MONTH' else 'DAY' end;
begin
    return (
        with daily as materialized (
            select d.day, d.kind, d.cause, sum(d.amount) as amount, sum(d.seconds) as seconds,
                sum(d.estimated_seconds) as estimated_seconds,
                0 as orders, 0 as orders_total, 0 as placed_again
            from reporting.loss_day d
            where d.restaurant_id = any(places) and d.day between asked.from_day and asked.to_day
            group by d.day, d.kind, d.cause
            union all
            select l.last_day, 'ORDER', l.cause, sum(l.amount), 0, 0, count(*), sum(l.order_total),
                count(*) filter (where l.is_placed_again)
            from reporting.loss l
            where l.kind = 'ORDER' and l.restaurant_id = any(places)
                and l.last_day between asked.from_day and asked.to_day
            group by l.last_day, l.cause
        ),
        total as materialized (
            select d.kind, d.cause, sum(d.seconds) as seconds,
                sum(d.seconds - d.estimated_seconds) as unestimated_seconds,
                case when sum(d.estimated_seconds + d.orders) > 0 then sum(d.amount) end as amount,
                sum(d.orders) as orders, sum(d.orders_total) as orders_total,
                sum(d.placed_again) as placed_again
            from daily d group by d.kind, rollup (d.cause)
        ),
        plotted as (
            select x.day, jsonb_object_agg(x.kind, x.amount) as amounts
            from (
                select date_trunc(step, d.day::timestamp) as day, d.kind, sum(d.amount) as amount
                from daily d group by 1, 2
            ) x
            group by x.day
        )
        select jsonb_build_object(
            'from_day', asked.from_day, 'to_day', asked.to_day, 'currency', asked.currency, 'step', step,
            'kinds', array(select to_jsonb(t) - 'cause' from total t where t.cause is null order by t.kind),
            'causes', array(
                select to_jsonb(t) || jsonb_build_object('cause_name', reporting.name_cause(t.cause))
                from total t where t.cause is not null order by t.amount desc nulls last, t.kind, t.cause
            ),
            'plot', array(
                select jsonb_build_object('day', day::date, 'amounts', coalesce(p.amounts, '{}'))
                from generate_series(
                    date_trunc(step, asked.from_day::timestamp), asked.to_day, ('1 ' || step)::interval
                ) day
                left join plotted p using (day) order by day
            )
        )
    );
end;
$$;

comment on function reporting.summarize_losses is
'Lost sales by kind, by cause and by day or month. An amount is null where none of its time has an estimate.';

grant execute on function reporting.summarize_losses to vitrina_staff;
