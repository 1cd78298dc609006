\ir ../../support.psql

create table t.seen (payload jsonb);
create function t.on_rain(event jsonb) returns void language sql
as $$ insert into t.seen values (event) $$;
select t.settle();

select throws_ok(
    format('select platform.%s(''rain'')', sender), 'There is no topic "rain"',
    sender || ' refuses a topic that is not declared, whatever functions are named after it'
) from unnest('{publish,broadcast,run_scheduled}'::text[]) as sender;
select t.subscribe('rain', 't.on_rain');

select platform.publish('rain', '{"n": 1}') from generate_series(1, 3);
select platform.publish('rain', '{"n": 2}');
select t.settle();
select results_eq(
    'table t.seen', $$values ('{"n": 1}'::jsonb), ('{"n": 2}')$$,
    'equal events that wait together are handled once'
);
select is_empty('table platform.pending_event', 'a handled event is acknowledged');

select platform.publish('rain');
create table t.taken as select msg_id from pgmq.read('events', 60, 1);
select platform.publish('rain');
select is(count(*), 2::bigint, 'an event being handled does not absorb a later one')
from platform.pending_event;
select t.settle();

truncate t.seen;
select platform.handle_event('events', msg_id) from t.taken, generate_series(1, 2);
select is(count(*), 1::bigint, 'a message delivered twice is handled once') from t.seen;

truncate t.seen;
select platform.publish('rain', '{"n": 3}');
update pgmq.q_events set read_ct = 5;
select platform.fail_message('events', msg_id, 'it broke') from pgmq.q_events;
select platform.publish('rain', '{"n": 4}');
select t.settle();
select results_eq('table t.seen', $$values ('{"n": 4}'::jsonb)$$, 'a failing event blocks no other');

update pgmq.q_events set vt = now();
select t.settle();
select results_eq(
    $$select queue, message -> 'payload', error from platform.set_aside_message$$,
    $$values ('events', '{"n": 3}'::jsonb, 'it broke')$$,
    'after five attempts it is set aside, with its error'
);
select ok('SET_ASIDE' in (select p.code from platform.problem as p), 'and shows as a problem');

select platform.retry_set_aside();
select t.settle();
select ok('{"n": 3}' in (select s.payload from t.seen as s), 'it can be retried');

select throws_like(
    $$select platform.call_handler('platform.beat', '{}')$$, '%no event handler%',
    'a message can name nothing but a subscriber'
);

select pgmq.archive('events', pgmq.send('events', '{}')) from generate_series(1, 2);
update pgmq.a_events set archived_at = now() - interval '8 days'
where msg_id = (select min(a.msg_id) from pgmq.a_events as a);
select platform.broadcast('prune');
select is(count(*), 1::bigint, 'old archived messages are pruned') from pgmq.a_events;

select finish();
rollback;
