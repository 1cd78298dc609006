\ir ../jobs.psql

select results_eq(
    'select job, period from iiko_import.job where period is not null',
    $$values ('ORGANIZATIONS', interval '1 hour'), ('ZONES', '1 day'), ('ORDER_TERMS', '1 hour'),
      ('TILLS', '90 seconds'), ('MENU', '5 minutes'), ('STOP_LIST', '45 seconds')$$,
    'each job has its documented period'
);
select
    is(
        count(
            distinct date_bin('30 seconds', slot, '2000-01-01') - date_bin('5 minutes', slot, '2000-01-01')
        ),
        10::bigint, 'the turns of twenty restaurants reach into every tenth of the period'
    )
from generate_series(1, 20) as n, iiko_import.next_turn_at('5 minutes', n) as slot;

select t.restaurant();
select t.restaurant('north');
select t.restaurant('closed');
update restaurant.restaurant set status = 'DISABLED'
where slug = 'closed';
select platform.broadcast('tick') from generate_series(1, 3);
select bag_eq(
    'select job from t.queued', '{ORGANIZATIONS,ZONES,MENU,STOP_LIST}'::text[],
    'however many ticks pass, a key has one message for each job that is due'
);

select set_eq(
    $$select unnest((t.take('STOP_LIST')).organization_ids)$$, array[t.id('centre'), t.id('north')],
    'one call fetches the stop lists of all active restaurants'
);
select is((t.take('MENU')).organization_ids, array[t.id('centre')], 'a v3 call fetches one menu');
select iiko_import.request_sync();
select platform.broadcast('tick');
select is(count(*), 4::bigint, 'nothing piles up behind a running job') from t.queued;

select iiko_import.finish_job(t.running('STOP_LIST'));
select ok(t.take('STOP_LIST') is distinct from null, 'a request made during a job gets a job of its own');
select iiko_import.finish_job(t.running('STOP_LIST'));
select ok(
    vt between now() and clock_timestamp() + interval '45 seconds',
    'a job queues its next turn itself, so a period may be shorter than the tick'
) from t.queued
where job = 'STOP_LIST';

select iiko_import.finish_job(t.running('MENU'), 'REJECTED', '"No."');
select t.quiet();
update iiko_import.sync_state set due_at = now() - interval '1 hour'
where job = 'MENU';
select iiko_import.request_sync(t.restaurant_id('north'));
select is((t.take('MENU')).organization_ids, array[t.id('north')], 'a person''s request goes first');

select iiko_import.finish_job(t.running('MENU'), 'REJECTED', '"No."');
select is(due_at, now() + interval '15 minutes', 'what iiko rejected is not sent again for a while')
from iiko_import.sync_state
where (job, restaurant_id) = ('MENU', t.restaurant_id('north'));

select t.quiet();
select iiko_import.finish_job(t.start('ORGANIZATIONS'), 'TIMEOUT', '"Slow."');
select ok(due_at <= now() + interval '5 minutes', 'a failed directory does not wait out its hour')
from iiko_import.sync_state
where job = 'ORGANIZATIONS';

select t.quiet();
select platform.broadcast('tick');
select is_empty('table t.queued', 'what is not due is not queued');
select platform.set_setting('menu_interval', '10 seconds');
select t.settle();
select bag_eq('select job from t.queued', '{MENU}'::text[], 'a new period is in force at once');

select pgmq.purge_queue('menus');
update iiko_import.sync_state set due_at = now()
where job = 'MENU';
update iiko_import.lane set not_before = now();
select platform.broadcast('tick');
select bag_eq('select job from t.queued', '{MENU}'::text[], 'a lost message is replaced when work is due');

create table t.night as
select date_bin('1 day', now(), '2000-01-01 04:30+03') as struck_at;
select results_eq(
    $$select iiko_import.is_full_import_due(struck_at + gap, 'Europe/Moscow')
    from t.night, unnest('{-1 second,0}'::interval[]) gap$$,
    'values (true), (false)', 'a full pass is due once it has been 04:30 in the restaurant''s zone'
);
select t.import(t.others());
select ok((t.import(t.others())).statistics ? 'unchanged', 'an unchanged menu is not parsed');
update iiko_import.menu_state set applied_at = now() - interval '1 day';
select ok((t.import(t.others())).statistics ? 'dishes', 'except by the nightly pass');

select finish();
rollback;
