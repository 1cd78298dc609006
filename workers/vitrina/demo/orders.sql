-- Made-up history for the demo and the benchmarks: past orders of the active restaurants, with the dishes,
-- promotions and guests that the database has. It needs a superuser. Call reporting.count_all() after it.

set local check_function_bodies = off;

create or replace function pg_temp.plan_orders(wanted integer, days integer)
returns void
language sql
as $$
    create temp table planned_order on commit drop as
    with calendar as (
        select day, weight, sum(weight) over (order by day) as so_far, sum(weight) over () as whole
        from (
            -- Busier towards the weekend, and growing.
            select current_date - back as day, (0.9 + 0.2 * random()) * (1.3 - 0.3 * back / days)
                * ('{8,8,9,10,14,15,12}'::integer[])[extract(isodow from current_date - back)] as weight
            from generate_series(1, days) back
        ) weighed
    ),
    pool as materialized (
        select array(select id from restaurant.restaurant where status = 'ACTIVE' order by id) as places,
            array(select id from pricing.promotion order by id) as promotions,
            '{10,11,12,12,13,13,13,14,14,15,16,17,18,18,18,19,19,19,19,20,20,20,21,21,22}'::integer[] as hours
    ),
    drawn as materialized (
        select c.day + make_interval(
                hours => p.hours[1 + floor(random() * cardinality(p.hours))], secs => floor(random() * 3600)
            ) as local_time,
            p.places[1 + floor(cardinality(p.places) * random() ^ 1.3)] as restaurant_id,
            case when random() < 0.25
                then p.promotions[1 + floor(cardinality(p.promotions) * random() ^ 2)] end as promotion_id,
            1 + floor(random() * (select count(*) from customer.customer))::bigint as guest_number,
            1 + floor(random() * 4)::integer as lines, random() < 0.55 as is_courier, random() as fate,
            random() < 0.25 as is_online
        from calendar c, pool p, generate_series(
            round(wanted * (c.so_far - c.weight) / c.whole)::integer + 1,
            round(wanted * c.so_far / c.whole)::integer
        )
    ),
    placed as (
        -- West of Greenwich, yesterday evening may be still to come.
        select d.*, r.currency, r.iiko_connection_id, r.iiko_terminal_group_id, g.id as customer_id,
            least(d.local_time at time zone coalesce(r.timezone, 'UTC'), now() - interval '2 hours')
                as placed_at
        from drawn d
        join restaurant.restaurant r on r.id = d.restaurant_id
        left join (select id, row_number() over (order by id) from customer.customer) g (id, number)
            on g.number = d.guest_number
        order by placed_at
    )
    select nextval(pg_get_serial_sequence('ordering."order"', 'id')) as id, *,
        case when is_courier then 149 else 0 end as fee,
        case when is_online and fate >= 0.04 then nextval(pg_get_serial_sequence('payment.payment', 'id')) end
            as payment_id
    from placed;
$$;

create or replace function pg_temp.add_lines()
returns void
language plpgsql
as $$
declare
    dishes integer;
begin
    create temp table planned_dish on commit drop as
    select row_number() over (order by md5(v.product_name), v.variant_id) as number, v.*
    from (
        select distinct on (variant_id) variant_id, product_id, product_name, name, dish_id, size_id,
            price * 0.01 as price
        from storefront.offered_variant where price > 0 and sold_by is null and is_sold_alone
        order by variant_id, restaurant_id
    ) v;
    get diagnostics dishes = row_count;
    analyze planned_order, planned_dish;

    with drawn as materialized (
        select o.id, o.restaurant_id, position, 1 + floor(dishes * random() ^ 1.6)::bigint as number,
            1 + (random() < 0.2)::integer as quantity,
            case when o.promotion_id is null then 0 else 0.1 + o.promotion_id % 3 * 0.05 end as share
        from planned_order o, generate_series(1, o.lines) position
    )
    insert into ordering.order_line (
        order_id, position, restaurant_id, catalog_product_id, catalog_variant_id, product_name, variant_name,
        iiko_dish_id, iiko_size_id, unit_price, quantity, total, discount
    )
    select l.id, l.position, l.restaurant_id, d.product_id, d.variant_id, d.product_name, d.name, d.dish_id,
        d.size_id, d.price, l.quantity, d.price * l.quantity, floor(d.price * l.quantity * l.share)
    from drawn l join planned_dish d on d.number = l.number;
end;
$$;

create or replace function pg_temp.add_orders()
returns void
language sql
as $$
    insert into ordering."order" (
        id, restaurant_id, customer_id, service, total, discount, fee, currency, iiko_terminal_group_id,
        iiko_order_type_id, iiko_payment_type_id, payment_kind, payment_name, payment_id, placed_at, send_by,
        status_at, kitchen_status, kitchen_number, failure_code, reached_at, payment_method
    ) overriding system value
    select o.id, o.restaurant_id, o.customer_id, case when o.is_courier then 'COURIER' else 'PICKUP' end,
        l.total - l.discount + o.fee, l.discount, o.fee, o.currency, o.iiko_terminal_group_id,
        o.iiko_terminal_group_id, o.iiko_terminal_group_id,
        case when o.payment_id is null then 'CASH' else 'ONLINE' end,
        case when o.payment_id is null then 'Наличные' else 'Онлайн' end, o.payment_id, o.placed_at,
        o.placed_at + interval '10 minutes', e.ended_at, e.kitchen_status,
        case when e.kitchen_status is not null then (o.id % 9000 + 1000)::text end,
        case when o.fate < 0.008 then 'DISH_UNAVAILABLE' when o.fate < 0.015 then 'TIMED_OUT' end,
        case when e.kitchen_status is null then '{}'
            else jsonb_build_object('RECEIVED', o.placed_at, e.kitchen_status, e.ended_at) end,
        case when o.payment_id is not null then 'CARD' end
    from planned_order o
    join (
        select order_id, sum(total), sum(discount) from ordering.order_line group by order_id
    ) l (order_id, total, discount) on l.order_id = o.id,
    lateral (
        select case when o.fate >= 0.04 then 'COMPLETED' when o.fate >= 0.015 then 'CANCELLED' end,
            o.placed_at + case when o.fate >= 0.04 then interval '45 minutes' else '5 minutes' end
    ) e (kitchen_status, ended_at)
    order by o.id;

    insert into ordering.order_adjustment (order_id, position, kind, name, amount, promotion_id)
    select id, 1, 'DELIVERY_FEE', 'Доставка', fee, null from planned_order where fee > 0
    union all
    select o.id, 2, 'PROMOTION', x.name, -o.discount, x.id
    from planned_order p join pricing.promotion x on x.id = p.promotion_id
    join ordering."order" o on o.id = p.id
    where o.discount > 0;
$$;

-- Through a shop that is no longer in use, so that nothing asks YooKassa about them.
create or replace function pg_temp.add_payments()
returns void
language sql
as $$
    insert into payment.shop (legal_entity_id, account, retired_at)
    select distinct legal_entity_id, '100000', now() from franchise.iiko_connection
    on conflict do nothing;

    insert into payment.payment (
        id, shop_id, order_id, description, amount, currency, method, wanted, wanted_at, status, status_at,
        yookassa_id, is_test, paid_amount, paid_with, captured_at, created_at, issuer, handed_over_at
    ) overriding system value
    select o.payment_id, s.id, o.id, 'Заказ ' || o.id, o.total, o.currency, 'CARD', 'KEEP', o.placed_at,
        'PAID', o.placed_at, gen_random_uuid(), false, o.total, 'bank_card', o.placed_at, o.placed_at,
        'TILL', o.status_at
    from planned_order p
    join ordering."order" o on o.id = p.id
    join franchise.iiko_connection c on c.id = p.iiko_connection_id
    join payment.shop s on (s.legal_entity_id, s.account) = (c.legal_entity_id, '100000')
    where p.payment_id is not null;

    insert into payment.refund (payment_id, amount, origin, status, status_at, created_at, yookassa_id)
    select o.payment_id, ceil(o.total * 0.4), 'YOOKASSA', 'SUCCEEDED', o.status_at, o.status_at,
        gen_random_uuid()
    from planned_order p join ordering."order" o on o.id = p.id
    where p.payment_id is not null and p.fate > 0.95;
$$;

create or replace function pg_temp.credit_promotions()
returns void
language sql
as $$
    insert into pricing.tally as t (promotion_id, restaurant_id, uses, cost, revenue)
    select p.promotion_id, o.restaurant_id, count(*), sum(o.discount), sum(o.total - o.refunds)
    from planned_order p join reporting.orders o on o.order_id = p.id
    where o.outcome = 'SOLD' and o.discount > 0
    group by 1, 2
    on conflict (promotion_id, restaurant_id) do update
    set uses = t.uses + excluded.uses, cost = t.cost + excluded.cost, revenue = t.revenue + excluded.revenue;
$$;

create or replace function pg_temp.make_orders(wanted integer, days integer)
returns void
language plpgsql
-- Nobody is to be told of these orders.
set session_replication_role = replica
set work_mem = '128MB'
as $$
begin
    perform setseed(0.5);
    perform pg_temp.plan_orders(wanted, days);
    perform pg_temp.add_lines();
    perform pg_temp.add_orders();
    analyze ordering."order", ordering.order_line, ordering.order_adjustment;
    perform pg_temp.add_payments();
    analyze payment.payment, payment.refund;
    perform pg_temp.credit_promotions();
    drop table planned_order, planned_dish;
end;
$$;
