\ir ../orders.psql

select t.configure('{"is_enabled": true}');
select t.terms();

-- What the guest is told of the last order.
create function t.told() returns text language sql as $$
    select t.settle();
    select concat_ws(
        ' ', o.progress, case when o.is_safe_to_repeat then 'safe' end,
        case when o.is_followed then 'followed' end
    ) from api_guest.orders o where o.id = (t.last()).id;
$$;

create function t.unconfirmed() returns void language sql
as $$ select t.place(), t.begin(), t.wait('3 minutes 1 second'), ordering.on_tick(), t.settle() $$;

select t.place(key => 'the cart');
select is(t.told(), 'SENDING followed', 'an order that is being sent is not safe to repeat');
select results_eq(
    $$select id from api_guest.orders where idempotency_key = 'the cart'$$, 'select (t.last()).id',
    'a guest whose reply was lost finds the order by its key'
);
select t.begin();
select t.webhook(t.info('CookingStarted'));
select is(t.told(), 'COOKING followed', 'nor is one that is cooking');
select t.webhook(t.info('Closed'));
select is(t.told(), 'COMPLETED safe', 'a completed one is');

select t.unconfirmed();
select is(t.told(), 'UNCONFIRMED followed', 'an order that a kitchen may have is not called a failure');
select t.webhook(t.info('CookingStarted'));
select is(t.told(), 'COOKING followed', 'when it turns up, the guest follows the kitchen');
select results_eq(
    'select status, is_final, failure_code from api_guest.orders limit 1',
    $$values ('FAILED', true, 'UNCONFIRMED')$$, 'while its status stays as it was'
);
select t.webhook(t.info('Closed'));
select is(t.told(), 'COMPLETED safe', 'to the end');

select t.unconfirmed();
select t.webhook(t.info('WaitCooking'));
select is(t.told(), 'CANCELLING followed', 'one that turns up before cooking is being withdrawn');
select t.steps(t.begun(), '{"reply": {"state": "Success"}}');
select is(t.told(), 'CANCELLED safe', 'and is safe to repeat only when the till has done that');

select t.unconfirmed();
select t.webhook(t.info('WaitCooking'));
select t.settle();
select t.steps(t.begun(), '{"reply": {"state": "Error"}}');
select is(t.told(), 'ACCEPTED followed', 'one that the till does not cancel will be cooked');
select t.wait('1 day');
select is(t.told(), 'ACCEPTED safe', 'an order that nobody closes stops holding its guest back after a day');

select t.unconfirmed();
select t.wait('2 minutes');
select t.step(t.absent());
select is(t.told(), 'FAILED safe followed', 'one that iiko lacks is safe to repeat, and is still looked for');
select t.wait('31 minutes');
select is(t.told(), 'FAILED safe', 'for half an hour');

select finish();
rollback;
