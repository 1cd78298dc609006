\ir ../losses/history.psql

select t.restaurant('far', 'other');
select t.owner();
select t.owner('other');
select iam.create_admin('admin@example.com', 'a long password');

select count(t.sell('Pizza', 600, t.at(monday + '12:10')))
from generate_series(timestamp '2025-01-06', '2025-03-03', '7 days') as monday;
select t.gap('Pizza', 'STOPPED', '2025-03-10 12:00', '1 hour');
select t.gap('Tea', 'MISSING_TOO_LONG', '2025-03-10 21:00', '14 hours');
select t.sell('Soup', 300, t.at('2025-03-11 01:00'), 'TIMED_OUT');
select t.estimate('2025-03-10', '2025-03-12');
select reporting.record_failed_orders(t.restaurant_id(), '-infinity');

create function t.report(who text, more text default '') returns jsonb language sql return t.request(format(
    $$select array[kind, cause_name, amount::text] as l from lost_sales('2025-03-10', '2025-03-12' %s)$$,
    more
), who);
create function t.summary(who text, since date default '2025-03-10') returns jsonb language sql
return t.request(format('select lost_sales_summary(%L, ''2025-03-12'') as s', since), who) #> '{0,s}';

select is(
    t.report('admin'), '[
        {"l": ["STOP", "On the stop list", "60000"]},
        {"l": ["ORDER", "Did not reach the kitchen in time", "30000"]},
        {"l": ["INCIDENT", "Gone from iiko''s menu", null]}
    ]', 'the dearest come first, and too little history gives no amount'
);
select is(t.report('admin', ', latest_first => true') #>> '{0,l,0}', 'ORDER', 'or the latest do');
select is(jsonb_array_length(t.report('admin', ', kind => '' stop''')), 1, 'one kind can be chosen');
select throws_ok($$select t.report('admin', ', kind => ''theft''')$$, 'PT422', null, 'but no unknown one');

select is(
    t.summary('admin') -> 'plot', '[
        {"day": "2025-03-10", "amounts": {"STOP": 60000, "INCIDENT": 0}},
        {"day": "2025-03-11", "amounts": {"ORDER": 30000, "INCIDENT": 0}},
        {"day": "2025-03-12", "amounts": {}}
    ]', 'the plot has each local day'
);
select is(
    t.summary('admin', '2024-12-01') #> '{plot,3}',
    '{"day": "2025-03-01", "amounts": {"STOP": 60000, "ORDER": 30000, "INCIDENT": 0}}', 'or each month'
);
select results_eq(
    $$select * from jsonb_to_recordset(t.summary('admin') -> 'causes')
        c (cause text, amount int, orders int, seconds int, unestimated_seconds int)$$,
    $$values ('STOPPED', 60000, 0, 3600, 0), ('TIMED_OUT', 30000, 1, 0, 0),
        ('MISSING_TOO_LONG', null, 0, 5400, 5400)$$,
    'each cause has its sum, and says how much of its time has no estimate'
);

select is(t.report('chain'), t.report('admin'), 'a franchisee sees its own losses');
select is(t.report('other') || (t.summary('other') -> 'causes'), '[]', 'and no others');
select is(t.request('select id from reporting.loss', 'other'), '[]', 'which row security keeps from it too');
select throws_ok($$select t.report('editor')$$, 'PT403', null, 'the report needs its permission');

select is_empty(
    $$select reason from platform.wording
    where reason like 'ORDER\_FAILURE.%' and reason <> 'ORDER_FAILURE.dishes_refused'
        and platform.say(replace(reason, 'ORDER_FAILURE', 'LOSS_CAUSE')) is null
    union all
    select cause from (
        select labels ->> 'reason' from ordering.outage_metric
        union all select storefront.off_sale_cause(array[r]) from unnest(storefront.passing_reasons()) r
    ) c (cause)
    where cause <> 'WITHDRAWN' and reporting.name_cause(cause) = cause$$,
    'every cause has a name'
);

select finish();
rollback;
