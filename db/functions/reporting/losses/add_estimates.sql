create function reporting.add_estimates(
    of_restaurant bigint, on_day date, during tstzrange, estimates reporting.estimate[]
)
returns void
language plpgsql
as $$
begin
    with listed as (
        insert into reporting.loss as l (
            restaurant_id, kind, cause, closed_period_id, off_sale_period_id, product_id, variant_id, dish,
            iiko_name, incident_id, began_at, first_day, last_day, seconds, estimated_seconds, amount
        )
        select of_restaurant, case
                when e.variant_id is null then 'CLOSURE'
                when incident is null and e.cause in ('STOPPED', 'HIDDEN_HERE', 'REQUIRED_GROUP_EMPTY')
                    then 'STOP'
                else 'INCIDENT'
            end,
            e.cause, e.closed_period_id, e.off_sale_period_id, v.product_id, e.variant_id,
            v.product_name || coalesce(', ' || nullif(v.name, v.product_name), ''),
            iiko_import.item_name(of_restaurant, v.dish_id), incident, e.began_at,
            on_day, on_day, e.seconds, case when e.amount is null then 0 else e.seconds end,
            coalesce(e.amount, 0)
        from unnest(estimates) e
        left join storefront.offered_variant v
            on (v.restaurant_id, v.variant_id) = (of_restaurant, e.variant_id)
        left join reporting.find_incident(of_restaurant, e.variant_id, e.cause, during) incident on true
        on conflict (off_sale_period_id, closed_period_id) where order_id is null do update
        set last_day = excluded.last_day, seconds = l.seconds + excluded.seconds,
            estimated_seconds = l.estimated_seconds + excluded.estimated_seconds,
            amount = l.amount + excluded.amount,
            -- An incident may be raised after its dish has gone off sale.
            incident_id = coalesce(l.incident_id, case when l.kind = 'INCIDENT' then excluded.incident_id end)
        returning l.closed_period_id, l.off_sale_period_id, l.kind
    )
    insert into reporting.loss_day as d (restaurant_id, day, kind, cause, seconds, estimated_seconds, amount)
    select of_restaurant, on_day, l.kind, e.cause, sum(e.seconds),
        coalesce(sum(e.seconds) filter (where e.amount is not null), 0), coalesce(sum(e.amount), 0)
    from unnest(estimates) e
    join listed l on l.off_sale_period_id = e.off_sale_period_id or l.closed_period_id = e.closed_period_id
    group by l.kind, e.cause
    on conflict (restaurant_id, day, kind, cause) do update
    set seconds = d.seconds + excluded.seconds, amount = d.amount + excluded.amount,
        estimated_seconds = d.estimated_seconds + excluded.estimated_seconds;
end;
$$;

comment on function reporting.add_estimates is
'Adds an hour''s estimates to their periods, and to their day.';
