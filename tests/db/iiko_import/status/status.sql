\ir ../jobs.psql

select t.restaurant();
select platform.beat('worker');
select platform.beat('scheduler');
select is_empty('table platform.problem', 'a beating worker and scheduler are no problem');
update platform.heartbeat set beat_at = now() - interval '20 seconds';
select results_eq('select subject from platform.problem', '{worker}'::text[], 'a dead worker is noticed');
update platform.heartbeat set beat_at = now() - interval '3 minutes';
select bag_eq('select subject from platform.problem', '{worker,scheduler}'::text[], 'a scheduler too');

update iiko_import.sync_state set last_success_at = now() - interval '6 minutes';
select results_eq(
    'select message from iiko_import.restaurant_problem',
    $$values ('STOP_LIST is stale: no success for 6 minutes.')$$, 'a stop list is stale after 5 minutes'
);
update iiko_import.sync_state set last_success_at = now() - interval '31 minutes';
select is(count(*), 2::bigint, 'and a menu after 30') from iiko_import.restaurant_problem;

select t.restaurant('north');
select is(
    value, extract(epoch from now() - interval '31 minutes'), 'the metric follows the stalest restaurant'
) from api_service.metric
where name = 'iiko_last_success_timestamp' and labels ->> 'job' = 'MENU';

update restaurant.restaurant set status = 'DISABLED';
select is_empty('table iiko_import.restaurant_problem', 'a disabled restaurant is never stale');

select finish();
rollback;
