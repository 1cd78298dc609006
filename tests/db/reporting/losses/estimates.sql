\ir history.psql

-- Every Monday for nine weeks: a pizza at 10:45, a pizza and a soup at 12:10, a soup at 13:10.
select count(t.sell(s.dish, s.price, t.at(monday + s.clock)))
from
    generate_series(timestamp '2025-01-06', '2025-03-03', '7 days') as monday,
    (
        values ('Pizza', 500, interval '10:45'), ('Pizza', 600, '12:10'), ('Soup', 300, '12:10'),
        ('Soup', 300, '13:10')
    ) as s (dish, price, clock);
select t.sell('Pizza', 9000, t.at('2025-03-03 12:20'), 'TIMED_OUT');
select t.sell('Pizza', 9000, t.at('2025-03-04 12:20'));
select t.sell('Tea', 90, t.at('2025-02-23 12:20'));

create function t.monday() returns text[] language sql as $$
    select t.estimate('2025-03-10', '2025-03-11');
    select t.losses();
$$;
create function t.start_over() returns void language sql as $$
    delete from reporting.loss;
    delete from reporting.loss_day;
    delete from storefront.off_sale_period;
    delete from ordering.closed_period;
$$;

select t.gap('Pizza', 'STOPPED', '2025-03-10 12:30', '30 minutes');
select is(
    t.monday(), '{"STOP Pizza 30 30 300"}',
    'a stop costs what its dish sold in that hour of that weekday, for its share of the hour'
);

select t.start_over();
select t.gap('Pizza', 'STOPPED', '2025-03-10 03:00', '8 hours');
select t.gap(null, 'PAUSED', '2025-03-10 22:00', '1 hour');
select is(t.monday(), '{"STOP Pizza 30 30 500"}', 'only opening hours count');

select t.start_over();
select t.gap('Pizza', 'STOPPED', '2025-03-10 12:00', '1 hour');
select t.gap('Soup', 'REJECTED_BY_IIKO', '2025-03-10 12:00', '2 hours');
select t.gap(null, 'TILL_OFFLINE', '2025-03-10 12:30', '1 hour');
select is(
    t.monday(), '{"STOP Pizza 30 30 300","INCIDENT Soup 60 60 300","CLOSURE 60 60 600"}',
    'a closure costs all sales, and nothing is counted twice meanwhile'
);
select results_eq(
    'select day, sum(amount) from reporting.loss_day group by day', $$values (date '2025-03-10', 120000.0)$$,
    'the day holds their sum'
);

select t.start_over();
select t.gap('Pizza', 'STOPPED', '2025-03-10 10:00', '3 hours');
select t.estimate('2025-03-10', '2025-03-10 12:17');
select t.estimate('2025-03-10 12:17', '2025-03-11');
select is(t.losses(), '{"STOP Pizza 150 150 1100"}', 'estimating in parts gives the same as at once');
select is((select ended_at from reporting.loss), t.at('2025-03-10 13:00'), 'and its end is noted');

select t.start_over();
select t.gap('Pizza', 'STOPPED', '2025-03-10 12:00', '1 hour');
select t.gap('Pizza', 'WITHDRAWN', '2025-03-03 12:30', '1 hour');
select t.gap(null, 'PAUSED', '2025-02-24 12:30', '1 hour');
select t.gap('Soup', 'WITHDRAWN', '2025-03-10 12:00', '1 hour');
select is(
    t.monday(), '{"STOP Pizza 60 60 685.71"}',
    'earlier time off sale is left out of the average, and a dish that the chain withdrew loses nothing'
);

select t.start_over();
select t.gap('Pizza', 'STOPPED', '2025-01-28', '41 days 13 hours');
select t.gap('Tea', 'STOPPED', '2025-03-10 12:00', '1 hour');
select t.gap('other 1', 'STOPPED', '2025-03-10 12:30', '1 hour');
select is(
    t.monday(), '{"STOP Pizza 150 150 1100","STOP Tea 60 0 0","STOP Other 1 60 0 0"}',
    'three weeks on sale are enough, but a dish that is newer or has never sold gets no estimate'
);
select t.start_over();
select t.gap('Pizza', 'STOPPED', '2025-01-21', '48 days 13 hours');
select is(t.monday(), '{"STOP Pizza 150 0 0"}', 'nor does one that has been off for six weeks');

select t.gap(null, 'PAUSED', (now() - interval '30 days')::timestamp, '1 hour');
select platform.set_setting('stop_history_retention', '1 day');
select reporting.on_prune();
select results_eq(
    $$select (select count(*) from storefront.off_sale_period), (select count(*) from reporting.loss),
        (select count(*) from ordering.closed_period), (select count(*) from reporting.loss_day)$$,
    'values (0::bigint, 0::bigint, 1::bigint, 1::bigint)',
    'old periods are forgotten, but not their sums, nor what estimates still need'
);

select finish();
rollback;
