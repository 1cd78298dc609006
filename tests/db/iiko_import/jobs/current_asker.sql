\ir ../jobs.psql

create function t.act_as(actor text) returns text language sql
return set_config('vitrina.actor', actor, true);

select t.restaurant();
select t.quiet();
select t.act_as('anna@example.com');
select iiko_import.request_sync();
select t.act_as('system');
select iiko_import.request_job(t.key(), 'STOP_LIST', 'WEBHOOK');
select iiko_import.release_job((t.take('STOP_LIST')).sync_run_id);
select iiko_import.finish_job((t.take('STOP_LIST')).sync_run_id);
select iiko_import.finish_job(t.start('STOP_LIST', 'WEBHOOK'));
select iiko_import.finish_job(t.start('STOP_LIST'));
select t.act_as('cli:boris');
select iiko_import.begin_local_import(restaurant.find_active('centre'), 'FILE');

select results_eq(
    'select trigger, triggered_by from iiko_import.sync_run order by id',
    $$values ('MANUAL', 'anna@example.com'), ('MANUAL', 'anna@example.com'), ('WEBHOOK', null),
        ('MANUAL', null), ('FILE', 'cli:boris')$$,
    'a run names who asked for it, even when it is repeated, and later runs do not'
);

select finish();
rollback;
