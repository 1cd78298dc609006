\ir ../orders.psql
\ir ../staff.psql

select t.configure('{"is_enabled": true}');
select t.terms();

create function t.cancel() returns text language sql
as $$ select (api_guest.cancel_order((t.last()).id)).progress $$;

-- What the guest is told of the last order.
create function t.told() returns text language sql as $$
    select t.settle();
    select concat_ws(
        ' ', o.status, o.progress, o.failure_code, o.cancel_status, case when o.can_cancel then 'can' end
    ) from api_guest.orders o where o.id = (t.last()).id;
$$;

create function t.at_till(status text default 'WaitCooking') returns void language sql
as $$ select t.place(), t.begin(), t.webhook(t.info(status)), t.settle() $$;

create function t.done() returns jsonb language sql return '{"reply": {"state": "Success"}}'::jsonb;

select t.place();
select is(t.told(), 'SENDING SENDING can');
select is(t.cancel(), 'CANCELLED', 'an order that has not left is cancelled at once');
select is(
    (t.told(), t.begin()), ('CANCELLED CANCELLED DONE'::text, null::text), 'and iiko never hears of it'
);
select is(t.cancel(), 'CANCELLED', 'a second tap changes nothing');
select is(t.notices(), '{}', 'staff are not troubled');

select t.at_till();
select is(t.cancel(), 'CANCELLING', 'an order at the till is not called cancelled on the guest''s word');
select is((t.cancel(), (t.last()).cancel_asks), ('CANCELLING'::text, 1), 'a second tap asks nothing more');
select is(
    t.steps(t.listed('WaitCooking'), t.begun()), 'CANCEL_LOOK CANCEL', 'iiko is first asked where it is'
);
select is((t.called()).body ->> 'cancelComment', 'Гость отменил заказ');
select is(t.told(), 'ACCEPTED CANCELLING PENDING', 'nor is it called cancelled on a 200');
select t.step(t.done());
select is(t.told(), 'CANCELLED CANCELLED DONE', 'but on the till''s word');

select t.at_till();
select t.cancel();
select is(
    t.steps(t.listed('CookingStarted'), t.listed('CookingStarted')), 'CANCEL_LOOK FOLLOW',
    'cooking that had started unheard of is not interrupted'
);
select is(t.told(), 'COOKING COOKING FAILED');
select throws_ok('select t.cancel()', 'PT409', 'CANNOT_CANCEL', 'a guest cannot cancel what is cooking');

select ordering.cancel_as_staff((t.last()).id, '  Нет   курьера ');
select ordering.cancel_as_staff((t.last()).id, 'Twice');
select is(t.step(t.begun()), 'CANCEL', 'staff can');
select is((t.called()).body ->> 'cancelComment', 'Нет курьера', 'and the till is given their reason');
select t.step(t.done());
select results_eq(
    'select status, cancel_asked_by, cancel_reason from api_guest.orders limit 1',
    $$values ('CANCELLED', 'STAFF', 'Нет курьера')$$, 'as is the guest'
);
select results_eq(
    $$select (diff #>> '{cancelled_order,after}')::bigint
      from platform.audit_log where diff ? 'cancelled_order'$$,
    'select (t.last()).id', 'it is audited, once'
);
select throws_ok($$select ordering.cancel_as_staff((t.last()).id, ' ')$$, 'PT422', 'REQUIRED reason');

select t.at_till();
select t.cancel();
select t.steps(t.listed('WaitCooking'), t.begun(), '{"reply": {"state": "Error", "errorReason": "Timeout"}}');
select is(
    t.told(), 'ACCEPTED ACCEPTED FAILED can', 'a cancel that the till does not do leaves the order standing'
);
select is(t.notices(), '{ORDER_NOT_CANCELLED}', 'and staff are told');
select t.step(t.listed('Cancelled'));
select is(t.told(), 'CANCELLED CANCELLED DONE', 'one that timed out may yet succeed');

select t.at_till();
select concat(t.cancel(), t.steps(t.listed('WaitCooking'), t.error('REJECTED'))) from generate_series(1, 3);
select throws_ok('select t.cancel()', 'PT409', 'CANNOT_CANCEL', 'a till is not asked endlessly');
select t.step(t.listed('Closed'));
select throws_ok('select t.cancel()', 'PT409', 'CANNOT_CANCEL', 'what has ended stays');

select t.at_till();
select t.cancel();
select t.steps(t.listed('WaitCooking'), t.error('TIMEOUT'));
select is(
    array(
        select concat(t.wait(interval '1 hour' * 2 ^ n / 100), t.step(t.error('TIMEOUT')))
        from generate_series(1, 8) as n
    ),
    array_fill('CANCEL_LOOK'::text, '{7}') || '{FOLLOW}'::text[], 'each try starts with a look, and tries end'
);
select is(t.told(), 'ACCEPTED ACCEPTED FAILED can');
select t.step(t.listed('Closed'));

select t.place();
select t.step(t.error('TIMEOUT'));
select is(t.cancel(), 'CANCELLING', 'an order that iiko may have is not called cancelled');
select t.step(t.listed('WaitCooking'));
select is(t.steps(t.listed('WaitCooking'), t.begun(), t.done()), 'CANCEL_LOOK CANCEL CANCEL_STATUS');
select is(t.told(), 'CANCELLED CANCELLED DONE', 'it is withdrawn when it arrives');

select t.place();
select t.step(t.error('TIMEOUT'));
select t.cancel();
select t.wait('20 seconds');
select is(t.steps(t.absent(), t.absent()), 'ASK -', 'one that iiko lacks is not sent again');
select is(t.told(), 'CANCELLED CANCELLED DONE');
select t.webhook(t.info('WaitCooking'));
select is(t.told(), 'CANCELLED CANCELLING PENDING', 'should it turn up, it is withdrawn like a failed one');
select t.steps(t.listed('WaitCooking'), t.begun(), t.done());
select is(t.told(), 'CANCELLED CANCELLED DONE');

select t.place();
select t.step(t.error('TIMEOUT'));
select t.cancel();
select t.step(t.listed('Common', 'Creation timeout expired'));
select is(
    (t.told(), t.notices()), ('CANCELLED CANCELLED DONE'::text, '{}'::text[]), 'a refusal does as well'
);

select t.place();
select t.begin();
select t.cancel();
select t.wait('3 minutes 1 second');
select ordering.on_tick();
select is(t.told(), 'FAILED UNCONFIRMED UNCONFIRMED PENDING', 'while iiko is silent, the doubt is shown');

select t.place();
select t.become('Ivan', '+79120000002');
select throws_ok('select t.cancel()', 'PT404', 'NOT_FOUND order_id', 'another''s order is as absent as none');

select finish();
rollback;
