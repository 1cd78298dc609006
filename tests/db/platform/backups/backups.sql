\ir ../../support.psql

delete from platform.backup_state;

create function t.let_pass(span interval) returns void language sql as $$
    update platform.backup_state set
        planned_at = planned_at - span, started_at = started_at - span, taken_at = taken_at - span,
        failed_at = failed_at - span;
$$;
create function t.problem() returns text language sql as $$
    select code || ': ' || message from platform.problem where subject = 'backups';
$$;
create function t.gauges() returns text language sql as $$
    select string_agg(substr(name, 16) || ' ' || value::bigint, ', ' order by name)
    from api_service.metric where name like 'vitrina_backup%';
$$;
create function t.days_ago(variadic days integer[]) returns timestamptz[] language sql as $$
    select array(select now() - d * interval '1 day' from unnest(days) d);
$$;
create function t.set_hour(from_now interval) returns void language sql as $$
    select platform.set_setting('backup_at', to_char((now() + from_now) at time zone 'UTC', 'HH24:MI'));
$$;

select is(coalesce(t.problem(), t.gauges()), null, 'backups that were never set up are no problem');
select t.set_hour('-3 hours');
select ok(platform.claim_backup('/b'), 'the first is due as soon as a worker has a place');
select ok(not platform.claim_backup('/b'), 'for one worker only');
select is(t.problem(), null, 'and is no problem while it is being taken');
select t.let_pass('3 hours');
select is(t.problem(), 'BACKUP_OVERDUE: No backup has succeeded yet.', 'but is one if it never ends');
select is(t.gauges(), 'age_seconds 10800, failed 0, overdue 1', 'also in the metrics');

select ok(platform.claim_backup('/b'), 'an attempt whose worker died is repeated');
select platform.fail_backup('The disk is full.');
select platform.fail_backup('It stopped.');
select is(
    t.problem(), 'BACKUP_OVERDUE: No backup has succeeded yet. The last attempt failed: The disk is full.',
    'a failure is told with its first cause'
);
select throws_ok(
    $$select platform.check_backup_place('/b', t.days_ago(1))$$, 'PT409', 'PLACE_HOLDS_BACKUPS',
    'a database with no backup of its own stays out of a place that holds earlier ones'
);
select lives_ok($$select platform.check_backup_place('/b', t.days_ago(0))$$, 'but not later ones');
select t.let_pass('59 minutes');
select ok(not platform.claim_backup('/b'), 'a failed backup waits');
select t.let_pass('1 minute');
select ok(platform.claim_backup('/b'), 'for an hour');
select platform.finish_backup('first', 10, null);
select is(coalesce(t.problem(), t.gauges()), 'age_seconds 0, failed 0, overdue 0', 'a whole one mends all');
select lives_ok($$select platform.check_backup_place('/b', t.days_ago(1))$$, 'and makes the place its own');

select t.let_pass('2 hours');
select ok(not platform.claim_backup('/b'), 'one a night is enough');
select t.set_hour('1 hour');
select ok(not platform.claim_backup('/b'), 'the next is not due before its hour');
select t.set_hour('-1 hour');
select ok(platform.claim_backup('/b'), 'and is due after it');
select platform.request_backup('/b');
select ok(platform.claim_backup('/b'), 'one that is asked for is due at once');
select platform.finish_backup('second', 10, null);

select is(
    platform.find_expired_backups(t.days_ago(0, 1, 2, 13, 15, 40)), t.days_ago(40, 15),
    'backups expire after 14 days'
);
select is(platform.find_expired_backups(t.days_ago(0, 60, 70, 80)), t.days_ago(80), 'but the newest three');
select platform.finish_backup('third', 10, 'Pictures are lost.');
select is(
    platform.find_expired_backups(t.days_ago(0, 1, 2, 40)), '{}', 'none does after one that is not whole'
);
select is(t.problem(), 'BACKUP_FAILED: The last attempt failed: Pictures are lost.', 'which is a failure');
select is(t.gauges(), 'age_seconds 0, failed 1, overdue 0', 'in the metrics too');

select platform.finish_backup('fourth', 10, null);
select t.let_pass('25 hours');
select is(t.problem(), null, 'a backup may be a little over a day old');
select t.let_pass('2 hours');
select is(t.problem(), 'BACKUP_OVERDUE: The last backup is 27 h old.', 'and is then overdue');
select platform.turn_backups_off();
select is(coalesce(t.problem(), t.gauges()), null, 'unless backups are turned off');

select finish();
rollback;
