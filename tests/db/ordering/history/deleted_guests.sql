\ir ../orders.psql

select t.configure('{"is_enabled": true}');
select t.terms();
select platform.set_setting('guest_open_orders', '1');
select platform.set_setting('guest_daily_orders', '2');

create function t.contacts() returns text[] language sql as $$
    select ordering.on_tick();
    select array(select c.name || ' ' || c.phone from ordering.contact c order by c.order_id);
$$;

create function t.come_back() returns void language sql as $$
    select customer.delete_account();
    select t.settle();
    select t.become('Anna', '+79120000001');
$$;

select t.place();
select t.step(t.begun());
select t.webhook(t.info('CookingStarted'));
select t.settle();
select t.come_back();
select is(t.contacts(), '{Olga +79120000001}', 'an order in the kitchen keeps its contact');
select is_empty('select from api_guest.orders', 'the new account does not see it');
select throws_ok('select t.place()', 'PT429', 'TOO_MANY_OPEN_ORDERS', 'but it counts as under way');

select t.webhook(t.info('Delivered'));
select t.settle();
select is(t.contacts(), '{}', 'the contact goes once the order has ended');

select t.place();
select t.step(t.begun());
select t.wait('3 hours');
select t.come_back();
select is(
    t.contacts() || t.state(), '{Anna +79120000001,FAILED UNCONFIRMED}',
    'an order that a kitchen may have keeps it too'
);
select throws_ok('select t.place()', 'PT429', 'TOO_MANY_ORDERS', 'every deleted account counts for the day');

select t.wait('25 hours');
select is(t.contacts(), '{}', 'an order that never ends loses its contact when it is no longer followed');
select is_empty(
    'select from ordering.order where num_nonnulls(customer_id, idempotency_key, request_hash) > 0',
    'after a day nothing ties an order to its guest'
);
update customer.former_account set deleted_at = now() - interval '25 hours';
select customer.on_tick();
select is_empty('table customer.former_account', 'nor an account to its phone');
select lives_ok('select t.place()', 'and the phone orders again');

select finish();
rollback;
