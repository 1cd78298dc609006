\ir ../../support.psql

create view t.last_entry as
select
    actor,
    action,
    entity_type,
    diff
from platform.audit_log
order by id desc
limit 1;

select t.restaurant();

update restaurant.restaurant set name = 'Renamed', slug = slug;
select results_eq(
    'select * from t.last_entry',
    $$values ('sql:' || session_user collate "default", 'UPDATE', 'restaurant.restaurant',
        '{"name": {"before": "centre", "after": "Renamed"}}'::jsonb)$$,
    'even plain SQL is audited, with only the fields that changed'
);

update franchise.iiko_connection set api_key = platform.encrypt('another key');
update restaurant.restaurant set name = name;
select is(diff, '{"api_key": {"hidden": true}}', 'a secret shows as changed, and no change not at all')
from t.last_entry;

delete from platform.setting;
select is(diff #>> '{value,before}', 'false', 'a deletion keeps what was there') from t.last_entry;

select set_config('vitrina.actor', 'system', true);
update restaurant.restaurant set name = 'By the worker';
select is(entity_type, 'platform.setting', 'the system''s own work is left out') from t.last_entry;

select throws_ok(attempt, 'PT403', 'APPEND_ONLY', 'not even the owner may ' || attempt)
from unnest(array[
    $$update platform.audit_log set actor = 'nobody'$$, 'delete from platform.audit_log',
    'truncate platform.audit_log'
]) as attempt;

select finish();
rollback;
