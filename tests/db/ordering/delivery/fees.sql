\ir ../orders.psql
\ir ../zones.psql

select t.zones(array[t.rule('Near', 400), t.rule('Far', 500, 'Fee'), t.rule('Far', 1500)]);
select is(
    array[t.fee('near'), t.fee('far'), t.fee('far', 3), t.fee('outside')], '{0,15000,0,0 OUTSIDE_ZONE}',
    'a guest pays the cheapest fee that the place and the cart reach'
);
select is(
    t.courier_quote('far') -> 'delivery',
    '{"problem": null, "min_total": 50000, "left_to_minimum": 0, "minutes": 60, "is_estimate": false,
      "is_confirmed": false, "cheaper": {"min_total": 150000, "fee": 0, "left": 100000}}',
    'and is told how much is left to a cheaper one'
);
select throws_ok(
    $$select api_storefront.quote('centre', t.line('Pizza'), false, 'COURIER', t.address('outside'))$$,
    'PT422', 'OUTSIDE_ZONE address', 'a place that no courier goes to has no quote'
);
select throws_ok($$select t.deliver('outside', 50000)$$, 'PT422', 'OUTSIDE_ZONE address', 'and no order');
select throws_ok(
    $$select t.deliver('far', 50000)$$, 'PT409', 'TOTAL_CHANGED expected_total', 'a total must hold the fee'
);

select t.deliver('far', 65000);
select t.step(t.allowed('Far', 'Fee'));
select is(
    (t.called()).body - 'organizationIds' - 'deliveryAddress',
    '{"isCourierDelivery": true, "deliverySum": 500, "orderLocation": {"latitude": 55.05, "longitude": 37}}',
    'iiko judges the point, and the price of the dishes'
);
select t.begin();
select is(
    jsonb_build_array(o #> '{items,1}', o #> '{payments,0,sum}', o #> '{deliveryPoint,coordinates,latitude}'),
    jsonb_build_array(
        jsonb_build_object('type', 'Product', 'productId', t.id('Fee'), 'amount', 1, 'price', 150), 650, 55.05
    ),
    'the till gets the fee as an item, and the whole total to collect'
) from jsonb_extract_path((t.called()).body, 'order') as o;
select t.configure('{"till_adds_fee": true}');
select is(ordering.iiko_fee_items(t.last()), '{}', 'but not one that it adds by itself');

select is(
    t.courier_quote('typed') #> '{delivery,is_estimate}', 'true', 'without coordinates the zone is not known'
);
select t.deliver('typed', 50000);
select t.step(t.allowed('Near'));
select is(t.begin(), 'CREATE', 'so such an order is sent if iiko finds it in the free zone');
select t.deliver('typed', 50000);
select t.step(t.allowed('Far', 'Fee'));
select is(t.state(), 'FAILED TOTAL_CHANGED', 'and never at another total than its guest saw');
select is(t.fee('typed'), '15000', 'whose next try is quoted the fee that iiko named');
select t.deliver('typed', 65000);
select t.step(t.allowed('Far', 'Fee'));
select is(t.begin(), 'CREATE', 'and goes through');
delete from pricing.address_check;

select t.place(jsonb_build_object(
    'service', 'COURIER', 'address', t.address('near') || '{"city": "Москва", "street": "Новая"}'
));
select t.step(t.allowed('Near'));
select t.begin();
select is(
    (t.called()).body #> '{order,deliveryPoint,address,street}', '{"name": "Новая", "city": "Москва"}',
    'a located house is served though iiko''s directory lacks its street'
);
select throws_ok(
    $$select ordering.read_destination(t.restaurant_id(), t.address('near') || '{"street": "Новая"}')$$,
    'PT422', 'UNKNOWN_STREET address.street', 'but iiko takes no such street without its city'
);

select t.zones(array[t.rule('Far', 800, 'Fee')]);
select is(
    t.courier_quote('far') #> '{delivery,left_to_minimum}', '30000', 'a small cart is told what it lacks'
);
select throws_ok($$select t.deliver('far', 65000)$$, 'PT422', 'BELOW_MINIMUM lines', 'and is not ordered');

select t.zones(array[t.rule('Far', 0, 'Fee')], '{"addDeliveryServiceCost": false}');
select is(t.fee('far'), '0', 'a fee that iiko is not set to add is none');
select t.zones(array[t.rule('Far', 9000, 'Fee')], jsonb_build_object(
    'useSameMinSum', true, 'defaultMinSum', 100,
    'useSameDeliveryServiceProduct', true, 'defaultDeliveryServiceProductId', t.id('Dear fee')
));
select is(t.fee('far'), '30000', 'shared values overrule a restriction''s own');

select t.zones(array[t.rule('Near', 0), t.rule('Listed', 0, 'Fee')]);
select is(t.fee('outside'), '15000', 'where a zone is a list of streets, no point is surely outside');

update restaurant.restaurant set timezone = 'Asia/Vladivostok';
select t.zones(array[t.rule('Far', 0, 'Fee', '{"from": 1200, "to": 120, "weekMap": 64}')]);
select is(
    array(
        select m.moment::text from pricing.courier_minutes(t.restaurant_id(), t.address('far'), '{
            2024-06-02 19:59+10, 2024-06-02 20:00+10, 2024-06-03 01:59+10, 2024-06-03 02:00+10,
            2024-06-03 21:00+10
        }') as m
        order by 1
    ),
    '{2024-06-02 20:00+10,2024-06-03 01:59+10}'::timestamptz[]::text[],
    'Sunday''s hours run into Monday, in the restaurant''s time zone'
);
select is(
    array(
        select (pricing.judge_delivery(t.restaurant_id(), t.address('far'), m, 0)).problem
        from unnest('{2024-06-03 12:00+10,2024-06-03 21:00+10}'::timestamptz[]) as m
    ),
    '{NO_DELIVERY_NOW,null}', 'a wrong hour is refused, and a day that may be right is left to iiko'
);

select finish();
rollback;
