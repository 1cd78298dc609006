\ir ../../payment/shops.psql

create function t.unconfirmed() returns void language sql as $$
    select t.paid();
    select t.step(t.error('TIMEOUT'));
    select t.wait('4 minutes');
    select t.steps(t.error('TIMEOUT'), t.error('TIMEOUT'));
$$;

create function t.decide(decision text) returns void language sql
as $$ select ordering.decide_payment((t.payment()).id, decision) $$;

select t.paid();
select throws_ok(
    $$select t.decide('KEEP')$$, 'PT409', 'NOTHING_TO_DECIDE', 'an order being sent needs no decision'
);
select is_empty('select from payment.doubt');

select t.unconfirmed();
select t.wait('2 days');
select payment.on_tick();
select t.settle();
select is(t.shown(), 'FAILED UNCONFIRMED HELD', 'an order of unknown fate keeps its hold, however long');
select is((select code from payment.doubt), 'UNDECIDED', 'in front of a person');
select t.decide('RETURN') from generate_series(1, 2);
select is(t.shown(), 'FAILED UNCONFIRMED RELEASING', 'until a person decides');
select throws_ok($$select t.decide('KEEP')$$, 'PT409', 'NOTHING_TO_DECIDE', 'for good');
select results_eq(
    $$select diff #>> '{wanted,after}' from platform.audit_log where entity_type = 'payment.payment'$$,
    $$values ('RETURN')$$, 'which is audited'
);

select t.unconfirmed();
select t.step(t.absent());
select is(t.shown(), 'FAILED TIMED_OUT RELEASING', 'or iiko says that it lacks the order');
select t.step(t.listed('Closed'));
select is(
    (select code from payment.doubt), 'COOKED_UNPAID', 'if it is cooked after all, a person is shown that'
);

select t.unconfirmed();
select t.step(t.listed('CookingStarted'));
select is(t.calls(), 'CAPTURE READ', 'one that turns out to be cooking is paid for');

select t.unconfirmed();
select t.step(t.listed('WaitCooking'));
select is(t.calls(), 'READ', 'one that is being withdrawn from the till waits');
select t.steps(jsonb_build_object('reply', jsonb_build_object('correlationId', t.id('cancel'))));
select t.steps('{"reply": {"state": "Success"}}');
select is(t.calls(), 'CANCEL READ', 'and is released once it is');

select t.unconfirmed();
select t.decide('KEEP');
select t.says('CAPTURE', t.object('succeeded'));
select is(
    t.steps(t.listed('WaitCooking'), t.listed('WaitCooking')), 'FOLLOW FOLLOW', 'a kept one is not withdrawn'
);
select t.step(t.listed('Cancelled'));
select is(t.calls(), 'REFUND', 'but is refunded if the till cancels it');

select finish();
rollback;
