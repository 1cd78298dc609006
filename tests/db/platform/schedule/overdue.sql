\ir ../../support.psql

update platform.scheduled_run set started_at = now();
select ok(not platform.run_if_overdue('tick'), 'a worker leaves alone a run that pg_cron has begun');

delete from platform.heartbeat;
update platform.scheduled_run set started_at = now() - interval '3 minutes';
select ok(platform.run_if_overdue('tick'), 'it makes one that pg_cron has missed');
select results_eq('select process from platform.heartbeat', $$values ('scheduler')$$, 'as the scheduler');
select ok(not platform.run_if_overdue('tick'), 'and no worker makes it again');

update platform.scheduled_run set started_at = now() - interval '3 days';
select platform.run_scheduled('tick');
select ok(not platform.run_if_overdue('tick'), 'pg_cron''s run counts');
select ok(platform.run_if_overdue('prune'), 'a night that was missed is made up for');

select is((last_due_at at time zone 'UTC')::time, '01:17', 'workers keep to pg_cron''s hour')
from platform.schedule
where topic = 'prune';

select finish();
rollback;
