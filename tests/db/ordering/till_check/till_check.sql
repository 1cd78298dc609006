\ir ../orders.psql
\ir ../staff.psql

create function t.report() returns text language sql as $$
    select concat_ws(
        ' ', r.status, r.error, jsonb_path_query_array(r.trials, '$[*].finding ? (@ != "SKIPPED")'),
        jsonb_path_query_array(r.uncancelled_orders, '$[*].kitchen_number')
    )
    from ordering.till_report r order by r.id desc limit 1;
$$;

create function t.check() returns void language sql as $$
    select ordering.start_till_check(t.restaurant_id(), null), t.terms(), t.settle();
$$;

-- With no option on sale, only the repeated id is left to try.
update catalog.option set enabled = false;
select t.settle();

select t.check();
select is(t.report(), 'RUNNING [null] [null]');
select throws_ok('select t.check()', 'PT409', 'CHECK_UNDER_WAY', 'a till has one check at a time');
select is_empty('select from api_guest.orders', 'a test order is no guest''s');
select t.steps(t.begun(), '{"reply": {"state": "Error"}}', t.listed('Common', 'Creation timeout expired'));
select is(t.report(), 'FAILED ["NOT_SENT"] []', 'a till that is off does not pass');
select is(t.notices(), '{}', 'and its test orders are no failures to tell staff of');
select is_empty($$select from ordering.metric where name = 'vitrina_order_failures'$$, 'or to count');
select t.webhook(t.info('CookingStarted'));
select t.settle();
select is(t.report(), 'FAILED ["NOT_SENT"] ["77"]', 'one that turns up later is named');
select is(t.steps(t.begun(), '{"reply": {"state": "Success"}}'), 'CANCEL CANCEL_STATUS', 'and cancelled');

select t.check();
select t.webhook(t.info('WaitCooking'));
select t.settle();
update ordering.till_trial set waits = 4;
select is(
    t.steps(t.error('TIMEOUT'), t.begun(), '{"reply": {"state": "Error"}}'), 'REPEAT CANCEL CANCEL_STATUS',
    'an order that cannot be looked at is cancelled all the same'
);
select is(t.report(), 'FAILED ["UNKNOWN"] ["77"]', 'and nothing is claimed for it');
select is(t.notices(), '{ORDER_NOT_CANCELLED}', 'staff hear of a test order that stays at the till');

select ordering.start_till_check(t.restaurant_id(), '8 (912) 345-67-89');
update ordering.till_check set started_at = started_at - interval '61 seconds';
select t.settle();
select is(
    t.report(), 'NOT_RUN iiko gave no order and payment types within a minute. [] []',
    'a check that is held up sends nothing later'
);
select is_empty('select from ordering.till_check where phone is not null', 'no check keeps a phone');

insert into iiko_import.till_state (restaurant_id, terminal_group_id, silent_since, checked_at, is_down)
values (t.restaurant_id(), t.id('centre till'), now(), now(), true);
select t.check();
select alike(t.report(), 'NOT_RUN iiko cannot reach the till%[] []', 'a till that is offline gets no orders');
select t.terminals('[]', t.entries('{centre till}'));
select t.check();
select is(t.report(), 'RUNNING [] []', 'one that sleeps is given time to wake');
update ordering.till_check set started_at = started_at - interval '61 seconds';
update pgmq.q_events set vt = now()
where message ->> 'handler' = 'ordering.on_till_check_due';
select t.settle();
select alike(t.report(), 'NOT_RUN iiko cannot reach the till%[] []', 'but only a minute');
delete from iiko_import.till_state;

update catalog.product set status = 'DRAFT';
select t.settle();
select t.check();
select alike(t.report(), 'NOT_RUN Nothing is on sale%', 'an empty menu is no pass');

update ordering.till_check set sent_at = sent_at - interval '2 minutes';
select ordering.on_till_check_ended(jsonb_build_object('restaurant_id', t.restaurant_id()));
select is_empty(
    $$select from iiko_import.sync_state where job in ('ORDER_TERMS', 'TILLS')$$,
    'afterwards, a restaurant that takes no orders costs no calls'
);

select t.publish(array[t.dish('Set', 500, array[t.group(
    'Pies', 0, 0, array[t.modifier('Bun', 90)], '{"limits": {"min": 0, "max": 3, "free": 3}}'
)])] || t.pizza() || t.others());
select t.settle();
select t.check();
select isnt_empty(
    $$select from ordering.till_trial where kind = 'FREE_UNITS' and order_id is not null$$,
    'a group whose every unit is free is tried too'
);

select finish();
rollback;
