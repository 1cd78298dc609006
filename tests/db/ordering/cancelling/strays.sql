\ir ../orders.psql
\ir ../staff.psql

select t.configure('{"is_enabled": true}');
select t.terms();

-- An order that has failed, and then turns up at the till.
create function t.stray() returns void language sql as $$
    select t.place(), t.begin(), t.wait('3 minutes 1 second'), ordering.on_tick(), t.settle();
    select t.webhook(t.info('WaitCooking')), t.settle();
$$;

create function t.cancel() returns text language sql
return concat_ws(
    ' ', ordering.cancel_status(t.last()), (t.notices())[3], (
        select c.cancel_error from ordering.contact as c
        where c.order_id = (t.last()).id
    )
);

select t.stray();
select is(t.steps(t.begun(), '{"reply": {"state": "InProgress"}}'), 'CANCEL CANCEL_STATUS');
select is((t.called()).body -> 'correlationId', to_jsonb(t.id('command')), 'the cancel''s command is asked');
select is(t.cancel(), 'PENDING', 'a 200 from iiko is not a cancellation');
select is(t.step(t.listed('WaitCooking')), 'FOLLOW', 'other orders are followed meanwhile');
select t.wait('1 hour');
select is(t.step(t.error('TIMEOUT')), 'CANCEL_STATUS');
select is((t.last()).cancel_due_at, now() + interval '1 hour', 'a long wait is asked about ever more rarely');
select t.wait('1 hour');
select t.step('{"reply": {"state": "Success"}}');
select is(
    (t.state(), t.cancel(), ordering.needs_attention(t.last()), t.begin()),
    ('FAILED UNCONFIRMED CANCELLED'::text, 'DONE'::text, false, null::text), 'the till''s word ends it'
);

select t.stray();
select t.steps(t.begun(), '{"reply": {"state": "Error", "exception": {"message": "Items are printed"}}}');
select is(t.cancel(), 'FAILED ORDER_NOT_CANCELLED Items are printed', 'staff hear of a cancel that fails');
select is(t.step(t.listed('Cancelled')), 'FOLLOW', 'and it is not repeated');
select is(ordering.cancel_status(t.last()), 'DONE', 'a person may then do it at the till');

select t.stray();
select t.steps(t.begun(), t.error('REJECTED') || '{"message": "410"}');
select is(t.cancel(), 'FAILED ORDER_NOT_CANCELLED 410', 'so too when iiko has forgotten the command');
select t.step(t.listed('Cancelled'));

select t.stray();
select is(
    array(select concat(t.step(t.error('TIMEOUT')), t.wait('2 seconds')) from generate_series(1, 4)),
    '{CANCEL,CANCEL,CANCEL,FOLLOW}', 'a cancel that gets no answer is tried three times'
);
select is(t.cancel(), 'FAILED ORDER_NOT_CANCELLED');

select finish();
rollback;
