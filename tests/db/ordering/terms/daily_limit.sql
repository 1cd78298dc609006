\ir ../orders.psql

select t.configure('{"is_enabled": true}');
select t.terms();
select platform.set_setting('restaurant_daily_orders', '1');

create function t.reason() returns text language sql
return (select x.reason from ordering.terms(t.restaurant_id()) as x);

select t.place();
select is(t.reason(), 'DAILY_LIMIT', 'an order holds its place while it is being sent');
select ordering.fail_order((t.last()).id, 'OUTSIDE_ZONE');
select is(t.reason(), null, 'one that never reached a till gives it back');

select t.place();
select t.step(t.begun());
select ordering.fail_order((t.last()).id, 'UNCONFIRMED');
select is(t.reason(), 'DAILY_LIMIT', 'one that a till may have counts');
select ordering.settle_unconfirmed_order((t.last()).id, 'TIMED_OUT');
select is(t.reason(), null, 'until iiko says that it lacks it');
select t.webhook(t.info('WaitCooking'));
select t.settle();
select is(t.reason(), 'DAILY_LIMIT', 'one that turns up counts again');

select finish();
rollback;
