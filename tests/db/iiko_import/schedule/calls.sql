\ir ../jobs.psql

select t.restaurant();
select t.restaurant('north');
select t.restaurant('rival', 'other');

create function t.call(outcome text, times int default 1, job text default 'MENU', pause interval default '0')
returns boolean language sql as $$
    select bool_and(iiko_import.record_call(t.key(), job, '/menu', outcome, pause))
    from generate_series(1, times)
$$;
create function t.wait(job_name text, chain text default 'chain') returns interval language sql
return (
    select min(w.ready_at) - now() from iiko_import.planned_fetch as w
    where (w.connection_id, w.job) = (t.key(chain), job_name)
);
create view t.pace as
select gap from iiko_import.lane
where (connection_id, job) = (t.key(), 'MENU');

select ok(t.call('500', 9) and t.call('200', 11), 'nine failures in twenty calls leave the breaker closed');
select ok(t.call('400', 20) and t.call('timeout', 9), 'as do calls that iiko answers by rejecting them');
select ok(not t.call('error'), 'the tenth opens it');
select is(t.wait('MENU'), '60 seconds', 'for a minute');
select is(t.wait('MENU', 'other'), '0', 'for that key alone');
select is(t.wait('STOP_LIST'), '0', 'and not for stop lists while they answer');
select t.call('500', 1, 'STOP_LIST');
select is(t.wait('STOP_LIST'), '60 seconds', 'but for them too once they fail');
select results_eq('select code from iiko_import.connection_problem', '{BREAKER_OPEN}'::text[], 'it shows');
update iiko_import.connection_state set breaker_until = now();
select ok(t.call('500'), 'after the pause one failure does not open it again');

select t.call('429', 2, pause => '40 seconds');
select is(t.wait('MENU'), '40 seconds', 'Retry-After holds for all of the key''s menus');
select is(gap, '4 seconds', 'each 429 doubles the pause between calls') from t.pace;
select t.call('429', 10);
select is(gap, '60 seconds', 'up to a minute') from t.pace;
select is_empty('table iiko_import.connection_problem', 'a pace that fits the cycle is no problem');
select platform.set_setting('menu_interval', '100 seconds');
select results_eq(
    'select message from iiko_import.connection_problem',
    $$values ('At the pace that iiko allows, a round of menus takes about 120 s instead of 100 s.')$$,
    'one that stretches it is'
);
select t.call('200');
select is(gap, '45 seconds', 'a success shortens the pause') from t.pace;
select t.call('200', 15);
select is(gap, '0', 'until it is gone') from t.pace;

update iiko_import.lane set not_before = null;
select iiko_import.finish_job(t.start('MENU'), 'KEY_REFUSED', '"Blocked."');
select is(t.wait('STOP_LIST'), '15 minutes', 'a refused key is left alone');
select is(t.wait('STOP_LIST', 'other'), '0', 'and delays no other');
select results_eq(
    $$select error_code, answered_at is not null from iiko_import.freshness
    where (connection_id, job) = (t.key(), 'MENU')$$,
    $$values ('KEY_REFUSED', true), ('KEY_REFUSED', true)$$,
    'one refusal answers a request for all of its restaurants'
);
select is(t.start('STOP_LIST', 'WEBHOOK'), null, 'a webhook does not wake it');
select iiko_import.finish_job(t.start('STOP_LIST'));
select is_empty(
    $$select from iiko_import.connection_problem where code = 'KEY_REFUSED'$$,
    'a person may try it, and a success ends the refusal'
);

select finish();
rollback;
