\ir ../orders.psql
\ir ../staff.psql

select t.configure('{"is_enabled": true}');
select t.terms();

-- What the guest's order, staff's notices and the metric say once the till has reported a sum.
create function t.report(status text, till_sum numeric) returns text language sql as $$
    select t.webhook(jsonb_set(t.info(status), '{order,sum}', to_jsonb(till_sum))), t.settle();
    select concat_ws(' ', o.total_differs, t.notices(), m.value)
    from api_guest.orders o, ordering.metric m
    where o.id = (t.last()).id and m.name = 'vitrina_order_total_mismatches';
$$;

select t.place();
select is(t.report('WaitCooking', 500), 'f {} 0', 'an equal sum is no news');
select is(t.report('Cancelled', 0), 'f {} 0', 'nor is that of a cancelled order');

select t.place();
select is(t.report('WaitCooking', 500.01), 't {ORDER_TOTAL_DIFFERS} 1', 'a kopeck more is told to everybody');
select is(t.report('WaitCooking', 500), 'f {ORDER_TOTAL_DIFFERS} 0', 'until an operator mends it');
select is(t.report('CookingStarted', 450), 't {ORDER_TOTAL_DIFFERS} 1', 'and so is less');
select t.report('Cancelled', 0);

create function t.report_at_one_time(status text, till_sum numeric) returns text language sql as $$
    select t.webhook(jsonb_set(t.info(status), '{order,sum}', to_jsonb(till_sum)) || '{"timestamp": 7}');
    select t.settle();
    select concat_ws(' ', o.kitchen_status, trim_scale(o.kitchen_total)) from t.last() o;
$$;

select t.place();
select t.report_at_one_time('WaitCooking', 500);
select is(t.report_at_one_time('WaitCooking', 450), 'ACCEPTED 450', 'a new sum counts at an old timestamp');
select is(t.report_at_one_time('CookingStarted', 450), 'COOKING 450', 'and so does a new status');
select t.report('Cancelled', 0);

select t.place('{"service": "COURIER", "address": {"street": "Королёва", "house": "1"}}');
update ordering."order" set has_unquoted_fee = true
where id = (t.last()).id;
select is(t.report('WaitCooking', 700), 'f {} 0', 'a fee that the guest was told of is expected');

select t.place(jsonb_build_object('lines', t.line('Pizza', 1, 1) || t.line('Tea'), 'expected_total', 65050));
select t.step(jsonb_build_object('reply', jsonb_build_object(
    'orderInfo', t.info('Common', format('Product %s is inactive', t.id('Cheese')))
)));
select results_eq(
    'select refused_items, failure_message from api_guest.orders limit 1',
    $$values ('{Cheese}'::text[], 'The restaurant cannot make: Cheese.')$$,
    'a guest is told which item the till refused'
);

select finish();
rollback;
