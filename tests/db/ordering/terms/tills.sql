\ir ../orders.psql
\ir ../../catalog/office.psql

create function t.reason() returns text language sql
return (select x.reason from ordering.terms(t.restaurant_id()) as x);

-- Answers a check of tills, made some time after the last.
create function t.till(is_alive boolean, after interval default '1 minute') returns void language sql as $$
    update iiko_import.till_state set silent_since = silent_since - after, checked_at = checked_at - after;
    select iiko_import.apply_tills(t.start('TILLS'), jsonb_build_array(
        jsonb_build_object('terminalGroupId', t.id('centre till'), 'isAlive', is_alive)
    ));
$$;

create function t.is_due(job_name text, within interval) returns boolean language sql
return exists (
    select from iiko_import.planned_fetch as w
    where w.job = job_name and w.due_at <= clock_timestamp() + within
);

select t.restaurant('north');
select t.restaurant('south');
select t.configure('{"is_enabled": true}');
select t.terms();
select t.configure('{"is_enabled": true}', 'north');
select set_eq(
    $$select unnest((t.take('TILLS')).terminal_group_ids)$$, array[t.id('centre till'), t.id('north till')],
    'one call checks the tills of a key''s restaurants that take orders'
);
select iiko_import.finish_job(t.running('TILLS'), 'NO_ACCESS', '"Not allowed."');
select is(t.reason(), null, 'a key that may not check them still takes orders');
select t.quiet();
select iiko_import.check_till_early(t.restaurant_id());
select ok(not t.is_due('TILLS', '1 hour'), 'and is not asked again for each slow order');
select t.configure('{"is_enabled": false}', 'north');

select t.till(true);
select t.quiet();
select t.till(false);
select is(t.reason(), null, 'one silence may be a restart');
select ok(t.is_due('TILLS', '15 seconds'), 'so it is checked again soon');
select ok(t.is_due('TERMINALS', '0'), 'and iiko is asked whether it sleeps');
select t.till(true);
select t.till(false);
select is(t.reason(), null, 'silences do not add up across an answer');
select t.till(false);
select is(t.reason(), 'TILL_OFFLINE', 'a second in a row closes ordering');
select throws_ok('select t.place()', 'PT409', 'NOT_TAKING_ORDERS', 'a guest is refused at once');
select ok(t.is_due('TILLS', '1 minute'), 'it is checked each minute');
select t.owner();
select is(
    t.request($$select code from problems where job is null$$, 'chain'), '[{"code": "TILL_OFFLINE"}]',
    'its franchisee is told'
);
select ordering.track_closures();
select results_eq(
    $$select labels, value from api_service.metric where name = 'vitrina_ordering_outages' and value > 0$$,
    $$values ('{"reason": "TILL_OFFLINE"}'::jsonb, 1::numeric)$$, 'and it is counted'
);
select ordering.pause(t.restaurant_id(), 30);
select is_empty('table ordering.outage', 'unless no orders are expected now');
select ordering.pause(t.restaurant_id(), 0);

update iiko_import.till_state set checked_at = checked_at - interval '6 minutes';
select is(t.reason(), null, 'a verdict that can no longer be checked lapses');
select t.till(false);
select t.till(true);
select is(t.reason(), null, 'a till that is back reopens it');
select t.till(null);
select t.till(null);
select is(t.reason(), null, 'a till that iiko says nothing of is not held to be down');

select t.till(false);
select t.till(false);
select t.terminals('[]', t.entries('{centre till,bar}'));
select is(t.reason(), 'TILL_ASLEEP', 'a sleeping group is named as that');
select is((t.take('AWAKE')).terminal_group_ids, array[t.id('centre till')], 'and it alone is woken');
select iiko_import.apply_awakening(t.running('AWAKE'), '[]');
select t.terminals('[]', t.entries('{centre till}'));
select results_eq(
    $$select error_code, due_at - now() from iiko_import.sync_state where job = 'AWAKE'$$,
    $$values ('STILL_ASLEEP', interval '15 minutes')$$, 'if that fails, it is left for a while'
);
select t.quiet();
select iiko_import.apply_awakening(t.start('AWAKE'), to_jsonb(array[t.id('centre till')]));
select is_empty(
    $$select from iiko_import.planned_fetch where job = 'AWAKE'$$, 'once woken, it is left alone'
);
select ok(t.is_due('TILLS', '0'), 'and its till is checked at once');

update restaurant.restaurant set iiko_terminal_group_id = t.id('bar')
where slug = 'centre';
select is_empty('table ordering.outage', 'a verdict does not pass to another terminal group');
update restaurant.restaurant set iiko_terminal_group_id = t.id('centre till')
where slug = 'centre';

select t.till(true);
select t.place();
select t.step(t.begun());
select t.quiet();
select t.step('{"reply": {"state": "InProgress"}}');
select t.settle();
select ok(not t.is_due('TILLS', '1 hour'), 'an order that has just been sent causes no check');
select t.step('{"reply": {"state": "InProgress"}}') from generate_series(1, 4);
select t.settle();
select ok(t.is_due('TILLS', '10 seconds'), 'one that goes on waiting does');
select t.quiet();
select ordering.fail_order((t.last()).id, 'KITCHEN_OFFLINE');
select t.settle();
select ok(t.is_due('TILLS', '10 seconds'), 'as does one that fails');

create function t.calls(job text, outcome text) returns void language sql as $$
    update iiko_import.connection_state set failing_since = failing_since - interval '40 seconds';
    select iiko_import.record_call(t.key(), job, '/path', outcome, '0');
$$;
select t.calls('TILLS', '500') from generate_series(1, 4);
select is(t.reason(), null, 'a failing check of tills closes nothing');
select t.calls('MENU', '200');
select t.calls('TILLS', 'error');
select t.calls('STOP_LIST', 'timeout');
select is(t.reason(), null, 'nor does a short failure of all iiko');
select t.calls('STOP_LIST', '503');
select is(t.reason(), 'IIKO_DOWN', 'a minute of that does');
select t.calls('STOP_LIST', '200');
select is(t.reason(), null, 'until it answers');

select platform.beat('worker');
update platform.heartbeat set beat_at = now() - interval '25 seconds';
select is(t.reason(), null, 'a worker may restart');
update platform.heartbeat set beat_at = now() - interval '31 seconds';
select is(t.reason(), 'WORKER_DOWN', 'but with none left, no orders are taken');
select platform.beat('worker');
select is(t.reason(), null, 'until one is back');

select finish();
rollback;
