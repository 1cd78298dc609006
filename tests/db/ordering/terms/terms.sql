\ir ../orders.psql

create view t.now as
select * from api_storefront.order_terms
where restaurant = 'centre';

select is((select reason from t.now), 'OFF', 'ordering is off until someone turns it on');
select throws_ok('select t.place()', 'PT409', 'NOT_TAKING_ORDERS', 'and no order is taken');
select is_empty(
    $$select from iiko_import.planned_fetch
    where job = 'ORDER_TERMS'$$, 'iiko is not asked for order directories'
);

select t.configure('{"is_enabled": true}');
select is((select reason from t.now), 'NO_CONNECTION', 'it waits for iiko''s directories');
select t.terms();
select results_eq(
    $$select is_open, services, jsonb_path_query_array(payment_types, '$[*].name') from t.now$$,
    $$values (true, '{PICKUP,COURIER}'::text[], '["Cash"]'::jsonb)$$,
    'only what is surely paid on receipt at this till is offered'
);
select t.place();
select is((t.last()).iiko_order_type_id, t.id('Pickup'), 'iiko''s default order type is used');

select t.configure(jsonb_build_object(
    'pickup_order_type_id', t.id('At the door'), 'payment_type_ids', array[t.id('Cash'), t.id('Aggregator')]
));
select throws_ok(
    'select t.place()', 'PT422', 'REQUIRED payment_type_id', 'of two ways to pay, one is chosen'
);
select throws_ok(
    $$select t.place(jsonb_build_object('payment_type_id', t.id('Online')))$$,
    'PT422', 'PAYMENT_UNAVAILABLE payment_type_id', 'and no other'
);
select t.place(jsonb_build_object('payment_type_id', t.id('Aggregator')));
select is(
    ((t.last()).iiko_order_type_id, (t.last()).payment_kind), (t.id('At the door'), 'CARD'::text),
    'staff''s choices apply'
);
select throws_ok(format('select t.configure(%L)', x.changes), 'PT422', x.error, x.error)
from (
    values
    (jsonb_build_object('payment_type_ids', array[t.id('Online')]), 'INVALID_VALUE payment_type_ids'),
    ('{"payment_type_ids": []}', 'INVALID_VALUE payment_type_ids'),
    (jsonb_build_object('pickup_order_type_id', t.id('Courier')), 'INVALID_VALUE pickup_order_type_id'),
    ('{"offers_pickup": false, "offers_courier": false}', 'INVALID_VALUE offers_pickup'),
    ('{"is_enabled": null}', 'REQUIRED is_enabled'),
    ('{"hours": "always"}', 'INVALID_VALUE hours'),
    ('{"paused_until": null}', 'UNKNOWN_FIELD paused_until')
) as x (changes, error);
select t.configure('{"payment_type_ids": null, "offers_courier": false}');
select throws_ok(
    $$select t.place('{"service": "COURIER"}')$$, 'PT422', 'SERVICE_UNAVAILABLE service',
    'a service can be off'
);

select ordering.pause(t.restaurant_id(), 30);
select results_eq(
    'select reason, opens_at from t.now', $$values ('PAUSED', now() + interval '30 minutes')$$,
    'a pause says when it ends'
);
select throws_ok('select t.place()', 'PT409', 'NOT_TAKING_ORDERS', 'and refuses orders');
update ordering.restaurant_setting set paused_until = now();
select ok((select is_open from t.now), 'it ends by the clock');
select ordering.pause(t.restaurant_id(), 30);
select ordering.pause(t.restaurant_id(), 0);
select ok((select is_open from t.now), 'or by hand');
select throws_ok('select ordering.pause(t.restaurant_id(), 1441)', 'PT422', 'INVALID_VALUE minutes');

create function t.hours(opens interval, closes interval) returns void language sql as $$
    select t.configure(jsonb_build_object('hours', array[jsonb_build_object(
        'from', to_char((now() + opens) at time zone 'Asia/Tokyo', 'HH24:MI'),
        'to', to_char((now() + closes) at time zone 'Asia/Tokyo', 'HH24:MI')
    )]));
$$;
update restaurant.restaurant set timezone = 'Asia/Tokyo';
select t.hours('2 hours', '5 hours');
select results_eq(
    'select reason, opens_at from t.now',
    $$values ('CLOSED', date_trunc('minute', now()) + interval '2 hours')$$,
    'hours are in the restaurant''s time zone, and say when they begin'
);
select t.hours('-1 hour', '1 hour');
select ok((select is_open from t.now), 'within them it is open');

select results_eq(
    $$select ordering.is_courier_time(f, t, at::time) from (values
        (600, 1320, '09:59'), (600, 1320, '10:00'), (600, 1320, '22:00'), (600, 120, '01:00'),
        (600, 1560, '01:59'), (600, 1560, '03:00'), (0, 1440, '23:59'), (null, null, '03:00')
    ) x (f, t, at)$$,
    '{false,true,false,true,true,false,true,true}'::boolean[], 'iiko''s delivery hours may pass midnight'
);

select platform.set_setting('restaurant_daily_orders', '2');
select is((select reason from t.now), 'DAILY_LIMIT', 'a restaurant stops before iiko would block its key');
update iiko_import.connection_state set refusal = '"Blocked."';
select is((select reason from t.now), 'NO_CONNECTION', 'a refused key takes no orders');

select t.configure('{"is_enabled": false}');
select is_empty(
    $$select from iiko_import.planned_fetch where job = 'ORDER_TERMS'$$, 'turning it off stops the fetching'
);
select isnt_empty(
    $$select from platform.audit_log
      where entity_type = 'ordering.restaurant_setting' and diff ? 'is_enabled'$$,
    'and is audited'
);

select finish();
rollback;
