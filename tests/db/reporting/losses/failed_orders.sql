\ir history.psql

create function t.olga() returns bigint language sql return (select min(id) from customer.customer);

-- What is listed after a tick, as "cause roubles-lost".
create function t.failures() returns text[] language sql as $$
    select reporting.request_estimates();
    select t.settle();
    select array(
        select l.cause || ' ' || l.amount / 100 from reporting.loss l where l.kind = 'ORDER' order by l.order_id
    );
$$;

select t.sell('Soup', 300, now() - interval '100 days', 'REJECTED', t.olga());
select t.sell('Soup', 300, now() - interval '100 days' + interval '61 minutes', null, t.olga());
select t.sell('Soup', 300, now() - interval '99 days', 'CANCELLED', t.olga());
select is(
    t.failures(), '{"REJECTED 300"}', 'old failures are listed at first, and a cancelled order is not one'
);

select t.sell('Pizza', 500, now() - interval '30 minutes', 'TIMED_OUT', t.olga());
select t.sell('Pizza', 500, now() - interval '25 minutes');
select is((t.failures())[2:], '{"TIMED_OUT 500"}', 'a failed order loses its total, whoever else orders');

select t.sell('Pizza', 550, now() - interval '20 minutes', 'UNCONFIRMED', t.olga());
select is((t.failures())[2:], '{"TIMED_OUT 0","UNCONFIRMED 550"}', 'of several tries only the last is lost');

select t.sell('Pizza', 500, now() - interval '15 minutes', 'CANCELLED', t.olga());
select is((t.failures())[3:], '{"UNCONFIRMED 550"}', 'a next order that is cancelled makes up for nothing');
select t.sell('Tea', 90, now() - interval '10 minutes', null, t.olga());
select is((t.failures())[3:], '{"UNCONFIRMED 0"}', 'one that goes through does');

update ordering."order" set customer_id = null;
select is((t.failures())[2:], '{"TIMED_OUT 0","UNCONFIRMED 0"}', 'even after its guest is erased');

update ordering."order" set kitchen_status = 'COMPLETED'
where failure_code = 'UNCONFIRMED';
select is((t.failures())[2:], '{"TIMED_OUT 0"}', 'an order that was served after all is no loss');

select finish();
rollback;
