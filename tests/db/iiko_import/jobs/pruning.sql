\ir ../jobs.psql

select t.restaurant();
create table t.runs as
select
    price,
    (t.import(t.others() || t.dish('Tea', price))).id as run_id
from unnest('{1,-1,2,3}'::int[]) as price;
select iiko_import.finish_job(t.start('STOP_LIST'));
select t.stop('{"Tea": 0, "Pie": 0}');
select t.stop('{"Tea": 0}');

select platform.broadcast('prune');
select is(count(*), 5::bigint, 'recent runs are kept') from iiko_import.sync_run;

update iiko_import.import_run set finished_at = now() - interval '8 days';
update iiko_import.sync_run set finished_at = now() - interval '8 days';
select t.stage(t.start('MENU'), '{}');
select t.stage(0, '{}');
select platform.broadcast('prune');
select results_eq(
    'select r.price from t.runs r join iiko_import.import_run i on i.id = r.run_id order by 1',
    '{1,3}'::int[],
    'old runs go, apart from those still referred to'
);
select is_empty('table iiko_import.import_issue', 'their issues go with them');
select is(count(*), 3::bigint, 'the journal keeps their jobs, and the running one')
from iiko_import.sync_run;
select results_eq(
    'select sync_run_id from iiko_import.staged_row', $$select t.running('MENU')$$,
    'staged rows outlive no job'
);
select isnt(stop_list_at, null, 'freshness does not depend on the journal')
from iiko_import.restaurant_status;

select is(count(*), 2::bigint, 'stops are remembered for longer') from iiko_import.stop_period;
update iiko_import.stop_period
set began_at = began_at - interval '500 days', ended_at = ended_at - interval '401 days';
select platform.broadcast('prune');
select results_eq(
    'select item_id from iiko_import.stop_period', $$select t.id('Tea')$$,
    'and one that has not ended, for ever'
);

select finish();
rollback;
