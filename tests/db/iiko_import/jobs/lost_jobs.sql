\ir ../jobs.psql

select t.restaurant();
select t.quiet();
create table t.first as select t.start('STOP_LIST') as id;

select t.take('STOP_LIST');
select results_eq(
    'select status, error_code, trigger from iiko_import.sync_run order by id',
    $$values ('FAILED', 'WORKER_LOST', 'MANUAL'), ('RUNNING', null, 'MANUAL')$$,
    'a message that comes back fails its run, and starts the job again'
);
select iiko_import.apply_stop_lists(id, jsonb_build_array(jsonb_build_object(
    'organizationId', t.id('centre'),
    'items', jsonb_build_array(jsonb_build_object('items', t.entries('{Tea}', jsonb_build_object(
        'productId', t.id('Tea')
    ))))
))) from t.first;
select is_empty('table iiko_import.stop_list', 'the worker that was given up on changes nothing');

select t.take('STOP_LIST') from generate_series(3, 6);
select results_eq(
    $$select queue, message ->> 'job' from platform.set_aside_message$$,
    $$values ('stop_lists', 'STOP_LIST')$$, 'a job that kills five workers is set aside'
);
select is(t.running('STOP_LIST'), null, 'with none of its runs left open');
select is(read_ct, 0, 'and the schedule goes on with a new message') from t.queued;

select platform.retry_set_aside();
select count(j.sync_run_id)
from t.queued as q, iiko_import.start_job('stop_lists', q.msg_id, q.message) as j
where q.msg_id = (select max(n.msg_id) from t.queued as n);
select is(count(*), 1::bigint, 'a retry adds no second message to the lane') from t.queued;
select ok(t.take('STOP_LIST') is distinct from null, 'but has the job done now');

select iiko_import.begin_local_import(restaurant.find_active('centre'), 'FILE');
update iiko_import.sync_run set started_at = now() - interval '11 minutes';
select platform.broadcast('tick');
select is(error_code, 'WORKER_LOST', 'the import of a killed command is ended by the clock')
from iiko_import.import_run;
select isnt(t.running('STOP_LIST'), null, 'but not a job whose worker keeps its lease');

select finish();
rollback;
