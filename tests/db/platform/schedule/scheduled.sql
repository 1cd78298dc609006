\ir ../../support.psql

create table t.done (step text);
create table t.divisor (n) as values (0);
create schema a;
create function a.on_hour() returns void language sql
as $$ insert into t.done values ('fragile'); select 1 / n from t.divisor $$;
create function t.on_hour() returns void language sql as $$ insert into t.done values ('sound') $$;
select t.subscribe('hour', 'a.on_hour');
select t.subscribe('hour', 't.on_hour');
select t.settle();
set client_min_messages = error;

select platform.run_scheduled('hour') from generate_series(1, 2);
select results_eq(
    'table t.done', $$values ('sound'), ('sound')$$,
    'a subscriber that fails is undone alone, and the next one runs'
);
select results_eq(
    'select handler from platform.pending_event', $$values ('a.on_hour')$$,
    'it is left to a worker once, however often it fails'
);

update pgmq.q_events set read_ct = 5;
select t.settle();
select platform.run_scheduled('hour');
select results_eq(
    $$select (select count(*) from platform.set_aside_message), count(*) from platform.pending_event$$,
    'values (1::bigint, 0::bigint)', 'and is set aside once'
);

update t.divisor set n = 1;
select platform.retry_set_aside();
select t.settle();
select ok('fragile' in (select d.step from t.done as d), 'retried, it does its work');
select results_eq(
    $$select value from api_service.metric
      where name = 'vitrina_event_duration_seconds_count' and labels ->> 'handler' = 'a.on_hour'$$,
    'values (1::numeric)', 'the metrics time each handler'
);

select finish();
rollback;
