\ir ../history.psql

update restaurant.restaurant set timezone = 'Asia/Vladivostok'
where slug = 'north';
select t.past('2025-03-01 12:00Z');
select t.past('2025-03-03 15:30Z', 'north', 2);
select t.past('2025-02-26 12:00Z', pizzas => 3);
select reporting.on_tick();
select t.settle();
select t.past('2025-03-01 18:00Z', 'other');

select results_eq(
    $$select day::text, orders, revenue, average_bill, (previous ->> 'revenue')::int
      from api_admin.sales_report('DAY', '2025-03-01', '2025-03-04')$$,
    $$values ('2025-03-01', 2::bigint, 118000::bigint, 59000::bigint, 0), ('2025-03-02', 0, 0, null, 159000),
        ('2025-03-03', 0, 0, null, 0), ('2025-03-04', 1, 109000, 109000, 0)$$,
    'each local day stands beside the same day of the period before, quiet ones too'
);
select is(
    array(
        select id from api_admin.sales_report(' hour ', '2025-03-01', '2025-03-04')
        where orders > 0
    ),
    '{1,12,18}', 'hours are the restaurant''s too'
);
select is(
    api_admin.sales_summary('2025-03-01', '2025-03-04') - '{totals,today}'::text[],
    '{"from_day": "2025-03-01", "to_day": "2025-03-04", "previous_from_day": "2025-02-25",
      "previous_to_day": "2025-02-28", "first_day": "2025-02-26", "currency": "RUB", "currencies": ["RUB"]}',
    'the summary names both periods'
);

update restaurant.restaurant set name = 'Pizzeria', address = slug || ' street'
where slug in ('centre', 'north');
select is(
    array(select name from api_admin.sales_report('RESTAURANT', '2025-03-01', '2025-03-04')),
    '{Pizzeria (north street),Pizzeria (centre street),other}', 'namesakes can be told apart'
);
select is(
    array(
        select
            reporting.lay_out_sheet(reporting.read_scope('2025-03-01', '2025-03-04', id, null), 'TOTAL')
            #>> '{rows,0,0}'
        from unnest(array[null, t.restaurant_id()]) as id
    ),
    array['2025-03-01 – 2025-03-04', '2025-03-01 – 2025-03-04, Pizzeria (centre street)'],
    'the totals of one restaurant cannot be taken for the chain''s'
);

update restaurant.restaurant set currency = 'KZT'
where slug = 'north';
select t.past('2025-03-02 00:00Z', 'north');
select is(
    array[
        api_admin.sales_summary('2025-03-01', '2025-03-04') #>> '{totals,revenue}',
        api_admin.sales_summary('2025-03-01', '2025-03-04', currency => 'kzt') #>> '{totals,revenue}'
    ],
    '{227000,59000}', 'currencies are never added together'
);

select throws_ok(call, 'PT422', 'INVALID_VALUE ' || field, rule)
from (
    values
    ($$select api_admin.sales_summary('2025-03-02', '2025-03-01')$$, 'to_day', 'a period cannot run back'),
    ($$select api_admin.sales_summary('-infinity')$$, 'from_day', 'or be endless'),
    ($$select api_admin.sales_report('week')$$, 'split', 'an unknown split is refused')
) as refused (call, field, rule);

select set_config('t.centre', t.restaurant_id()::text, true);
select t.act_for('other');
grant execute on all functions in schema public to vitrina_franchise;
set local role vitrina_franchise;
select results_eq(
    'select day::text, orders, revenue from api_franchise.sales',
    $$values ('2025-03-01', 1, 59000::bigint)$$, 'a franchisee sees only its own days'
);
select is(
    array(select name from api_franchise.sales_report('RESTAURANT', '2025-01-01')), '{other}',
    'and its own restaurants'
);
select throws_ok(
    $$select api_franchise.sales_summary(restaurant_id => current_setting('t.centre')::bigint)$$,
    'PT404', 'NOT_FOUND', 'another''s restaurant is as absent as none'
);

reset role;
select is(to_day, today, 'a period ends today at the latest')
from reporting.read_scope(current_date - 7, current_date + 30, null, null);

select finish();
rollback;
