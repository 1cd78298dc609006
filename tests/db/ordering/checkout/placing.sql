\ir ../orders.psql

select t.configure('{"is_enabled": true}');
select t.terms('{"useSameMinSum": true, "defaultMinSum": 400}');

create function t.big() returns jsonb language sql
return jsonb_build_object('lines', t.line('Pizza', 2, 1) || t.line('Tea'), 'expected_total', 121100);

select platform.set_setting('order_max_dishes', '2');
select throws_ok(
    'select t.place(t.big())', 'PT422', 'ORDER_TOO_LARGE lines', 'an order holds only so many dishes'
);
select platform.set_setting('order_max_dishes', '3');

select t.place(t.big(), 'tap');
select platform.set_setting('order_max_dishes', '200');
select is(t.place(t.big(), 'tap'), (t.last()).id, 'a second tap gives the same order');
select is((select count(*) from pgmq.q_orders), 1::bigint, 'which is queued once');
select throws_ok(
    $$select t.place('{}', 'tap')$$, 'PT409', 'KEY_REUSED idempotency_key', 'a key serves one order'
);

select pgmq.send('payments', '{}', now() - interval '3 seconds') from generate_series(1, 50);
select platform.beat('worker');
update platform.heartbeat set beat_at = now() - interval '10 seconds';
select lives_ok('select ordering.refuse_while_behind()', 'a worker''s restart refuses no order');
select platform.beat('worker');
select throws_ok('select t.place()', 'PT429', 'OVERLOADED', 'no new order while workers are behind');
select is(t.place(t.big(), 'tap'), (t.last()).id, 'but a repeat still finds its order');
select pgmq.delete('payments', min(msg_id)) from pgmq.q_payments;
select pgmq.send('orders', '{"restaurant_id": 0}', now() - interval '3 seconds');
select lives_ok('select ordering.refuse_while_behind()', 'nor does a shorter queue, or a routine poll');
delete from pgmq.q_orders
where message = '{"restaurant_id": 0}';
select pgmq.purge_queue('payments');

select throws_ok($$select t.place('{}', ' ')$$, 'PT422', 'REQUIRED idempotency_key');
select throws_ok(
    $$select t.place('{"expected_total": 49999}')$$, 'PT409', 'TOTAL_CHANGED expected_total',
    'a total that the guest did not see is refused'
);
select throws_ok($$select t.place('{"expected_total": null}')$$, 'PT409', 'TOTAL_CHANGED expected_total');

select throws_ok(format('select t.place(%L)', x.sent), 'PT422', x.error, 'not spelled out: ' || x.sent)
from (
    values
    ('{"lines": [{"price": [1e130000]}]}', 'INVALID_VALUE lines'),
    ('{"lines": [0e-16000]}', 'INVALID_VALUE lines'),
    ('{"address": {"house": -1e130000}}', 'INVALID_VALUE address')
) as x (sent, error);
select throws_ok(
    $$select t.place('{}', e'\u200b')$$, 'PT422', 'REQUIRED idempotency_key',
    'invisible marks are no text'
);

select t.with_others(t.dish('Pizza', 700), t.dish('Soup', 300), t.dish('Tea', 90));
select t.stop('{"Soup": 0}');
select t.settle();
select is(t.place(t.big(), 'tap'), (t.last()).id, 'a retry gives its order, whatever has changed since');
select throws_ok(
    $$select t.place(jsonb_build_object('lines', t.line('Soup'), 'expected_total', 30000))$$,
    'PT422', 'INVALID_CART lines', 'the cart is checked again'
);
select t.begin();
select is(
    (t.called()).body #> '{order,items}',
    jsonb_build_array(
        jsonb_build_object(
            'type', 'Product', 'productId', t.id('Pizza'), 'amount', 2, 'price', 500, 'modifiers',
            array[jsonb_build_object(
                'productId', t.id('Cheese'), 'productGroupId', t.id('Extras'), 'amount', 1, 'price', 60.5
            )]
        ),
        jsonb_build_object(
            'type', 'Product', 'productId', t.id('Tea'), 'amount', 1, 'price', 90, 'modifiers', '[]'::jsonb
        )
    ),
    'iiko gets the snapshot, whatever has been imported since'
);
select throws_ok(statement, 'PT409', 'ORDER_IS_FINAL', statement)
from unnest(array[
    'update ordering.order_line set unit_price = 1', 'delete from ordering.order_line_modifier',
    'update ordering.order set total = 1'
]) as statement;
select t.with_others(t.pizza(), t.dish('Soup', 300), t.dish('Tea', 90));
select t.settle();

create function t.deliver(address jsonb) returns jsonb language sql as $$
    select t.place(jsonb_build_object('service', ' courier', 'address', address));
    select c.address from ordering.contact c where c.order_id = (t.last()).id;
$$;

select
    is(
        t.deliver(
            jsonb_build_object('street', x.typed, 'city', x.city, 'house', 5, 'flat', ' 12 ', 'floor', '')
        ),
        jsonb_build_object('city', x.real_city, 'street', x.street, 'house', '5', 'flat', '12'),
        'a street is found as typed: ' || x.typed
    )
from (
    values
    ('ул.ленина', null, 'Ленина улица', 'Москва'),
    ('пр-т Ленина', '', 'Ленина проспект', 'Москва'),
    ('  КОРОЛЕВА ', null, 'Королёва', 'Москва'),
    ('Мира', 'г. Химки', 'ул. Мира', 'Химки')
) as x (typed, city, street, real_city);
select throws_ok(format('select t.deliver(%L)', x.address), 'PT422', x.error, x.error)
from (
    values
    ('{"street": "Мира", "house": "1"}', 'AMBIGUOUS_STREET address.street'),
    ('{"street": "Пушкина", "house": "1"}', 'UNKNOWN_STREET address.street'),
    ('{"street": "---", "house": "1"}', 'UNKNOWN_STREET address.street'),
    ('{"street": "Королёва"}', 'REQUIRED address.house'),
    ('{"street": "Королёва", "house": {}}', 'INVALID_VALUE address.house'),
    ('{"street": "Королёва", "house": "1", "flat": "12345678901"}', 'TOO_LONG address.flat'),
    ('{"line1": "Москва, Королёва, 1"}', 'UNKNOWN_FIELD address.line1'),
    ('null', 'REQUIRED address')
) as x (address, error);
select throws_ok(
    $$select t.place(jsonb_build_object(
        'service', 'COURIER', 'lines', t.line('Tea'), 'expected_total', 9000,
        'address', '{"street": "Королёва", "house": "1"}'::jsonb
    ))$$,
    'PT422', 'BELOW_MINIMUM lines', 'iiko''s minimum holds for a courier'
);

select t.organizations(t.entries('{centre}', '{"addressFormatType": "City"}'));
select t.deliver('{"line1": "Москва, Королёва, 1", "entrance": 2}');
select t.begin();
select is(
    (t.called()).body #> '{order,deliveryPoint}',
    '{"address": {"type": "city", "line1": "Москва, Королёва, 1", "entrance": "2"}}',
    'an organization with one-line addresses gets one'
);

select t.become('Ivan', '+79120000002');
select platform.set_setting('guest_open_orders', '2');
select platform.set_setting('guest_daily_orders', '3');
select t.place(t.big(), 'tap');
select t.place();
select throws_ok(
    'select t.place()', 'PT429', 'TOO_MANY_OPEN_ORDERS', 'keys and limits are each guest''s own'
);
select t.wait('3 hours');
select t.place();
select throws_ok('select t.place()', 'PT429', 'TOO_MANY_ORDERS', 'orders left open count only for the day');

grant usage on schema t to vitrina_guest;
set local role vitrina_guest;
select
    count(*) as own,
    min(name) as own_name
from api_guest.orders \gset
select count(*) as contacts from ordering.contact \gset
reset role;
select is((:own, :'own_name'::text, :contacts), (3, 'Ivan'::text, 3), 'a guest reads only their own orders');

select t.step(t.begun());
select customer.delete_account();
select t.settle();
select results_eq(
    $$select order_id from ordering.contact where name = 'Ivan'$$, array[(t.last()).id],
    'deleting an account erases the guest from the orders that no kitchen can have'
);
select isnt_empty($$select from ordering.contact where name = 'Olga'$$, 'and nobody else');
select t.step(t.error('TIMEOUT'));
select t.wait('20 seconds');
select t.step(t.absent());
select is(t.begin(), null, 'what iiko lacks is then not sent');
select is(t.state(), 'FAILED ACCOUNT_DELETED');

select t.wait('366 days');
select ordering.on_prune();
select is_empty('select from ordering.contact', 'contacts are forgotten in time');

select finish();
rollback;
