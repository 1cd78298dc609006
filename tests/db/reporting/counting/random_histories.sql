\ir ../history.psql

select setseed(0.22);
insert into pricing.promotion (name, kind, percent) values ('Ten', 'PERCENT', 10), ('Twenty', 'PERCENT', 20);
insert into payment.shop (legal_entity_id, account, retired_at) values (t.entity(), 'former', now());
alter table ordering."order" disable trigger follow_with_money, disable trigger refuse_order_change;
alter table ordering.order_line disable trigger refuse_order_change;

create function t.any_of(variadic choices text[]) returns text language sql
return choices[1 + floor(random() * cardinality(choices))];

create function t.any_day() returns date language sql return date '2024-12-20' + (random() * 110)::int;

-- Some are paid online, some have a promotion, and some have half a soup in their pizza.
create function t.add_order() returns void language plpgsql as $$
declare
    made_id bigint := t.past(
        t.any_day() + random() * interval '1 day', t.any_of('centre', 'north', 'other'),
        1 + (random() * 2)::int
    );
    promotion pricing.promotion := (select p from pricing.promotion p order by random() limit 1);
begin
    if random() < 0.4 then
        insert into ordering.order_adjustment
        values (made_id, 1, 'PROMOTION', '', null, -33.33, promotion.id);
        update ordering.order_line set discount = 33.33 where (order_id, position) = (made_id, 1);
        update ordering."order" set discount = 33.33, total = total - 33.33 where id = made_id;
    end if;
    update ordering.order_line l
    set second_product_id = p.id, second_variant_id = 0, second_product_name = p.name,
        second_iiko_dish_id = t.id(p.name), second_unit_price = 166.67
    from catalog.product p where p.name = 'Soup' and (l.order_id, l.position) = (made_id, 1)
        and random() < 0.3;
    with paid as (
        insert into payment.payment (shop_id, order_id, description, amount, currency, method)
        select s.id, made_id, '', 1, 'RUB', 'CARD' from payment.shop s where s.account = 'former'
        returning id
    )
    update ordering."order" o set payment_id = paid.id, customer_id = (select max(id) from customer.customer)
    from paid where o.id = made_id;
end;
$$;

create function t.happen() returns void language plpgsql as $$
declare
    some_order ordering."order" := (select o from ordering."order" o order by random() limit 1);
    place text := t.any_of('centre', 'north', 'other');
begin
    case t.any_of(
        'order', 'order', 'order', 'order', 'close', 'cancel', 'fail', 'refund', 'refund',
        'count', 'zone', 'forget'
    )
        when 'order' then perform t.add_order();
        when 'close' then update ordering."order" set kitchen_status = 'COMPLETED' where id = some_order.id;
        when 'cancel' then update ordering."order" set kitchen_status = 'CANCELLED' where id = some_order.id;
        when 'fail' then update ordering."order" set failure_code = 'UNCONFIRMED' where id = some_order.id;
        when 'refund' then
            insert into payment.refund (payment_id, amount, origin, status)
            values (some_order.payment_id, 1 + random() * 40, 'YOOKASSA', t.any_of('SUCCEEDED', 'PENDING'));
            update payment.refund set status = t.any_of('SUCCEEDED', 'CANCELLED')
            where status = 'PENDING' and random() < 0.5;
        when 'count' then perform reporting.note_moved_restaurants(), reporting.count_changes(3);
        when 'zone' then
            update restaurant.restaurant set timezone = t.any_of('UTC', 'Asia/Kamchatka', 'America/Adak')
            where slug = place;
            perform reporting.on_tick(), t.settle();
        when 'forget' then
            perform ordering.on_customer_deleted(jsonb_build_object('customer_id', some_order.customer_id));
            perform platform.broadcast('prune'), ordering.on_restored();
    end case;
end;
$$;

-- Written apart from the reporting schema, from the orders alone.
create view t.recount as
select
    o.id,
    o.restaurant_id,
    o.placed_at at time zone r.timezone as local_time,
    (o.total - f.refunded) * 100 as revenue,
    o.kitchen_status = 'COMPLETED' or o.status = 'ACCEPTED' as is_sold,
    o.kitchen_status <> 'COMPLETED' and o.status = 'FAILED' as is_failed,
    r.slug = 'other' as is_others
from ordering."order" as o
inner join restaurant.restaurant as r on o.restaurant_id = r.id
cross join
    lateral (
        select coalesce(sum(x.amount), 0) as refunded from payment.refund as x
        where x.payment_id = o.payment_id and x.status = 'SUCCEEDED'
    ) as f;

create table t.mismatch (step int, split text, reported text[], recounted text[]);
create table t.compared (split text);

create function t.compare(step int) returns void language plpgsql as $$
declare
    since date := t.any_day() - 30;
    until date := since + (random() * 120)::int;
    owner text := t.any_of('head office', 'centre', 'other');
    place_id bigint := case when random() < 0.3 then t.restaurant_id(owner) end;
    split text;
    reported text[];
    recounted text[];
begin
    perform t.act_for(owner);
    foreach split in array '{TOTAL,DAY,MONTH,HOUR,RESTAURANT,PRODUCT,PROMOTION}'::text[] loop
        -- Halves and refunds are shared among products, so of their revenue only the sum is known here.
        with r as (select * from api_admin.sales_report(split, since, until, place_id))
        select array(
            select concat_ws(' ', coalesce(id::text, day::text), orders, failures, case split
                when 'PRODUCT' then sum(revenue) over () else revenue
            end) from r where orders + failures > 0 order by 1
        ) into reported;
        with o as (
            select * from t.recount
            where local_time::date between since and until
                and restaurant_id = coalesce(place_id, restaurant_id)
                and (owner = 'head office' or is_others = (owner = 'other')) and (is_sold or is_failed)
        )
        select array(
            select concat_ws(' ', k.key, count(*) filter (where is_sold), sum(is_failed::int), round(
                coalesce(case split when 'PRODUCT' then (select sum(revenue) from o where is_sold)
                else sum(revenue) filter (where is_sold) end, 0)
            ))
            from o, unnest(case split
                when 'TOTAL' then array[null]
                when 'HOUR' then array[extract(hour from local_time)::text]
                when 'RESTAURANT' then array[restaurant_id::text]
                when 'PROMOTION'
                    then array(select promotion_id::text from ordering.order_adjustment where order_id = o.id)
                when 'PRODUCT' then array(
                    select p::text
                    from ordering.order_line, unnest(array[catalog_product_id, second_product_id]) p
                    where order_id = o.id and p is not null
                )
                else array[date_trunc(split, local_time)::date::text]
            end) k (key)
            group by k.key order by 1
        ) into recounted;
        insert into t.mismatch select step, split, reported, recounted where reported <> recounted;
        insert into t.compared select split where recounted <> '{}';
    end loop;
    perform t.act_for('head office');
end;
$$;

select t.add_order();
do $$
begin
    for step in 1..150 loop
        perform t.happen();
        if step % 10 = 0 then
            perform t.compare(step);
        end if;
    end loop;
end;
$$;

select is_empty('table t.mismatch', 'at any moment, any report equals a recount of the orders');
select is((select count(distinct split) from t.compared), 7::bigint, 'and each had something to compare');
select bag_eq(
    $$select restaurant_id, day, orders, revenue, discounts, refunds, failures, cancellations
      from api_admin.sales$$,
    $$select restaurant_id, day, orders, revenue, discounts, refunds, failures, cancellations
      from reporting.daily_sales$$,
    'staff and BI tools see the same days'
);

select reporting.on_tick();
select t.settle();
create table t.kept as select * from reporting.tally
where 0 <> any(array[orders, failures, cancellations, revenue, bills, discounts, fees, refunds, quantity]);
select reporting.count_all();
select bag_eq('table t.kept', 'table reporting.tally', 'the tally has not drifted from one made anew');

select finish();
rollback;
