-- Made-up stops and closures for the demo and the benchmarks, in the active restaurants.

create or replace function pg_temp.make_gaps(days integer, stops_a_day integer)
returns void
language plpgsql
as $$
begin
    perform setseed(0.25);
    create temp table planned_day on commit drop as
    select r.id as restaurant_id, (current_date - back)::timestamp at time zone coalesce(r.timezone, 'UTC') as began
    from restaurant.restaurant r, generate_series(2, days + 1) back where r.status = 'ACTIVE';

    -- What sells best runs out most often.
    with pool as materialized (
        select array(
            select l.catalog_variant_id from ordering.order_line l order by l.order_id, l.position limit 1000
        ) as variants
    ),
    drawn as materialized (
        select d.restaurant_id, p.variants[1 + floor(random() * cardinality(p.variants))] as variant_id, d.began,
            d.began + (11 + random() * 8) * interval '1 hour' as began_at, 0.3 + random() * 4.5 as hours,
            case when random() < 0.88 then 'STOPPED' when random() < 0.6 then 'REJECTED_BY_IIKO'
                else 'HIDDEN_HERE' end as cause
        from planned_day d, pool p, generate_series(1, stops_a_day)
    )
    insert into storefront.off_sale_period (restaurant_id, variant_id, cause, began_at, ended_at)
    select distinct on (began, restaurant_id, variant_id)
        restaurant_id, variant_id, cause, began_at, began_at + hours * interval '1 hour'
    from drawn;

    insert into iiko_import.stop_period (restaurant_id, item_id, size_id, began_at, ended_at)
    select p.restaurant_id, v.iiko_dish_id, v.iiko_size_id, p.began_at, p.ended_at
    from storefront.off_sale_period p join catalog.product_variant v on v.id = p.variant_id
    where p.cause = 'STOPPED' and p.ended_at < current_date - 1 + time '12:00' order by p.began_at;

    with drawn as materialized (
        select d.restaurant_id, d.began + (11 + random() * 10) * interval '1 hour' as began_at,
            ('{PAUSED,PAUSED,TILL_OFFLINE,TILL_OFFLINE,IIKO_DOWN}'::text[])[1 + floor(random() * 5)] as cause
        from planned_day d where random() < 0.15
    )
    insert into ordering.closed_period (restaurant_id, cause, began_at, ended_at)
    select restaurant_id, cause, began_at, began_at + (15 + random() * 75) * interval '1 minute' from drawn;
    analyze storefront.off_sale_period, ordering.closed_period;
end;
$$;
