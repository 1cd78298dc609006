\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant();
select t.restaurant('north', 'rival');
select t.owner();
select t.owner('rival');

-- "The key's status: restaurants behind, Home's verdict, and each problem".
create function t.says(who text default 'chain') returns text language sql
return t.request($$
    select concat_ws(
        ' ', k.test_status || ':', s.behind, s.verdict, (select string_agg(code, ' ' order by code) from problems)
    ) as said
    from secrets k, sync_summary s
$$, who) #>> '{0,said}';
create function t.succeed() returns void language sql as $$
    update iiko_import.sync_state
    set trigger = 'SCHEDULE', last_success_at = now(), answered_at = now() - interval '1 minute', error_code = null
$$;
create function t.fail(of_job text, code text) returns void language sql as $$
    update iiko_import.sync_state set error_code = code, error = '"No."', answered_at = now()
    where job = of_job and restaurant_id = t.restaurant_id()
$$;

select t.succeed();
update iiko_import.sync_state set last_success_at = null
where job = 'MENU';
select is(t.says(), 'OK: 0 WAITING', 'nothing is in order before the first menu');
select t.succeed();
select is(t.says(), 'OK: 0 OK', 'and all is after it');

select t.fail('STOP_LIST', 'KEY_REFUSED');
update iiko_import.connection_state set refusal = '"No."', refused_until = now()
where connection_id = (
    select r.iiko_connection_id from restaurant.restaurant as r
    where r.slug = 'centre'
);
select is(t.says(), 'REFUSED: 1 TROUBLE KEY_REFUSED', 'a key does not work once iiko refuses it in any job');
select is(t.says('rival'), 'OK: 0 OK', 'which is no trouble of another franchisee');
update iiko_import.connection_state set refusal = null;
select is(t.says(), 'OK: 1 TROUBLE RETRY_DUE', 'a restaurant that is still behind afterwards is listed');

select t.succeed();
select t.fail('MENU', 'SUSPICIOUS_SHRINK');
select is(t.says(), 'OK: 1 TROUBLE RETRY_DUE', 'so is one whose held reply is gone');

select t.succeed();
select t.fail('STOP_LIST', 'TIMEOUT');
update iiko_import.connection_state set is_iiko_down = true, failing_since = now();
select is(t.says(), 'UNREACHABLE: 1 TROUBLE IIKO_DOWN TIMEOUT', 'nor does a key work while iiko is down');
update iiko_import.connection_state set is_iiko_down = false, failing_since = null;

select t.succeed();
insert into platform.heartbeat (process, beat_at) values ('worker', now() - interval '20 seconds');
select is(t.says(), 'OK: 0 STOPPED', 'nothing is in order while no worker runs');
select platform.beat('worker');
update restaurant.restaurant set status = 'DISABLED';
select is(t.says(), 'OK: 0 NONE_OPEN', 'or no restaurant is open');

select finish();
rollback;
