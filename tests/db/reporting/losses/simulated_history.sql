-- Fifteen weeks of random demand, stops and closures. What guests wanted and could not have is known.
\ir history.psql

-- The same on every server, unlike random().
create function t.chance(variadic seed text[]) returns numeric language sql immutable
return ('x' || left(md5(array_to_string(seed, ' ')), 7))::bit(28)::integer / 2.0 ^ 28;

create table t.appetite (dish, price, share) as
values ('Pizza', 500, 0.5), ('Soup', 300, 0.3), ('Tea', 90, 0.2);

create table t.day as
select generate_series(timestamp '2024-12-16', '2025-03-30', '1 day') as began;

-- Evenings are three times as busy as the rest of the day, and weekends twice as busy as other days.
create table t.demand as
select
    a.dish,
    a.price,
    t.at(moment) as wished_at,
    t.chance(a.dish, moment::text) as luck,
    0.1 * a.share * (1 + 2 * (moment::time >= '18:00')::integer)
    * (1 + (extract(isodow from moment) > 5)::integer) as odds
from
    t.day as d, t.appetite as a,
    generate_series(d.began + '10:31:30', d.began + '22:00', '3 minutes') as moment;

-- On most days each dish goes off sale, and on half of them the restaurant closes. These often overlap.
select
    count(t.gap(
        g.dish, g.cause,
        d.began + interval '9 hours' + t.chance('start', g.cause, d.began::text) * interval '11 hours',
        (0.3 + t.chance('length', g.cause, d.began::text)) * g.length
    ))
from t.day as d, (
    values ('Pizza', 'STOPPED', 0.8, interval '4 hours'), ('Soup', 'REJECTED_BY_IIKO', 0.8, '5 hours'),
    ('Tea', 'HIDDEN_HERE', 0.8, '4 hours'), (null, 'TILL_OFFLINE', 0.5, '3 hours')
) as g (dish, cause, odds, length)
where t.chance('whether', g.cause, d.began::text) < g.odds;

create table t.outage as
select
    cause,
    variant_id,
    range_agg(tstzrange(began_at, ended_at)) as times
from reporting.list_gaps(t.restaurant_id(), '-infinity')
group by cause, variant_id;

create table t.fate as
select
    w.*,
    w.luck < w.odds as is_wanted,
    coalesce(closed.cause, stopped.cause) as lost_to,
    closed.cause is not null and stopped.cause is not null as has_two_causes
from t.demand as w
inner join catalog.product_variant as v on v.iiko_dish_id = t.id(w.dish)
left join t.outage as closed on closed.variant_id is null and closed.times @> w.wished_at
left join t.outage as stopped on v.id = stopped.variant_id and stopped.times @> w.wished_at;

select count(t.sell(dish, price, wished_at)) from t.fate
where is_wanted and lost_to is null;
select t.estimate('2025-02-17', '2025-03-31');

-- No estimate can know who would have come by chance, so it is held closer to what mending each cause
-- alone would bring on average.
create table t.comparison as
select
    f.lost_to as cause,
    sum(f.price) filter (where f.is_wanted) as lost,
    round(sum(f.price * f.odds) filter (where not f.has_two_causes)) as lost_on_average,
    (
        select round(sum(d.amount) / 100) from reporting.loss_day as d
        where d.cause = f.lost_to
    ) as estimated
from t.fate as f
where f.lost_to is not null and f.wished_at >= t.at('2025-02-17')
group by f.lost_to;

select diag(c::text) from t.comparison as c;
select cmp_ok(abs(sum(estimated) / sum(lost) - 1), '<', 0.15, 'the estimate is within 15% of the real loss')
from t.comparison;
select cmp_ok(abs(sum(estimated) / sum(lost_on_average) - 1), '<', 0.08, 'and within 8% of the average one')
from t.comparison;
select cmp_ok(abs(estimated / lost_on_average - 1), '<', 0.25, cause || ' is within 25% of its own')
from t.comparison;
select is(
    (select sum(amount) from reporting.loss), (select sum(amount) from reporting.loss_day),
    'the periods add up to the days'
);

select finish();
rollback;
