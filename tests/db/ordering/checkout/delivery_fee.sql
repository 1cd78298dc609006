\ir ../orders.psql

create function t.zones(adds_fee boolean, variadic products text[]) returns void language sql as $$
    select t.configure('{"is_enabled": true}');
    select t.terms(jsonb_build_object('addDeliveryServiceCost', adds_fee, 'restrictions', array(
        select jsonb_build_object('terminalGroupId', t.id('centre till'), 'deliveryServiceProductId', t.id(p))
        from unnest(products) p
    )));
$$;

create function t.offer() returns text language sql as $$
    select concat_ws(' ', reason, services, case when has_delivery_fee then 'warned' end)
    from ordering.terms(t.restaurant_id());
$$;

create function t.deliver(product text) returns text language sql as $$
    select t.place('{"service": "COURIER", "address": {"street": "Королёва", "house": "1"}}');
    select t.step(jsonb_build_object('reply', jsonb_build_object('isAllowed', true, 'allowedItems', array[
        jsonb_build_object('terminalGroupId', t.id('centre till'), 'deliveryServiceProductId', t.id(product))
    ])));
    select coalesce((t.last()).failure_code, t.begin());
$$;

select t.zones(false, 'fee');
select is(t.deliver('fee'), 'CREATE', 'a fee that iiko is not set to add is none');

select t.zones(true, 'fee', null);
select is(t.offer(), '{PICKUP,COURIER}', 'where only some zones cost extra, couriers go out');
select is(t.deliver(null), 'CREATE', 'to the free ones');
select is(t.deliver('fee'), 'DELIVERY_FEE', 'and no order is sent that would cost more than its total');

select t.zones(true, 'fee', 'dearer fee');
select is(t.offer(), '{PICKUP}', 'where all do, no courier is offered');
select t.configure('{"offers_pickup": false}');
select t.terms(jsonb_build_object(
    'addDeliveryServiceCost', true, 'useSameDeliveryServiceProduct', true,
    'defaultDeliveryServiceProductId', t.id('fee'), 'restrictions', '[{}]'::jsonb
));
select is(t.offer(), 'FEE_NOT_ALLOWED {}', 'nor with one fee for all, and a closed restaurant says why');

select t.configure('{"allows_delivery_fee": true}');
select is(t.offer(), '{COURIER} warned', 'staff may allow the fee, and guests are then told of it');
select is(t.deliver('fee'), 'CREATE');

select finish();
rollback;
