\ir ../jobs.psql

select t.restaurant();

create function t.pause(job_name text) returns interval language sql
return (
    select l.not_before - now() from iiko_import.lane as l
    where l.job = job_name
);
create function t.end_job(code text) returns interval language sql as $$
    update iiko_import.lane set not_before = null;
    select iiko_import.finish_job(t.start('MENU'), code, '"Said iiko."');
    select t.pause('MENU');
$$;
create view t.menu_state as
select
    trigger,
    answered_at is not null as is_answered
from iiko_import.sync_state
where job = 'MENU';

select is(t.end_job('RATE_LIMITED'), '30 seconds', 'a 429 rests its job for half a minute');
select results_eq('table t.menu_state', $$values ('MANUAL', false)$$, 'a person''s request waits that out');
select is(t.pause('STOP_LIST'), null, 'other jobs go on');
select is(t.end_job('RATE_LIMITED'), '1 minute', 'the next doubles the pause');
select results_eq('table t.menu_state', $$values ('SCHEDULE', true)$$, 'and is that person''s answer');
select is(max(t.end_job('RATE_LIMITED')), '15 minutes', 'up to a limit') from generate_series(1, 9);
select t.end_job(null);
select is(t.end_job('RATE_LIMITED'), '30 seconds', 'a success starts it afresh');

select iiko_import.record_call(t.key(), 'ORDER', '/api/v2/access_token', '429', '0')
from generate_series(1, 2);
select results_eq(
    $$select must_renew, pause from iiko_import.take_token(t.key(), '20 seconds')$$,
    $$values (false, interval '1 minute')$$, 'after a 429 for a token, no job asks for one'
);
update iiko_import.connection_state set token_paused_until = now();
select ok((iiko_import.take_token(t.key(), '20 seconds')).must_renew, 'until the pause is over');

select iiko_import.request_webhooks(t.key(), 'https://menu.example.com', false);
create function t.register(code text) returns text language sql as $$
    update iiko_import.lane set not_before = null;
    select iiko_import.finish_webhook(w.restaurant_id, w.asked_at, code, '"Said iiko."')
    from iiko_import.next_webhook((select msg_id from pgmq.q_webhook_requests), t.key()) w;
    select count(*) from iiko_import.next_webhook((select msg_id from pgmq.q_webhook_requests), t.key());
    select concat_ws(' ', w.status, (select vt - now() from pgmq.q_webhook_requests))
    from iiko_import.webhook w;
$$;
select results_eq(
    $$select t.register('RATE_LIMITED') from generate_series(1, 4)$$,
    array['PENDING 00:00:30', 'PENDING 00:01:00', 'PENDING 00:02:00', 'FAILED'],
    'registering a webhook waits out three pauses, and then gives up'
);

select finish();
rollback;
