\ir ../orders.psql

select t.configure('{"is_enabled": true}');
select t.terms();

update catalog.product set is_sold_alone = false, max_per_order = 2
where name = 'Tea';
select t.settle();

create function t.tea(cups integer) returns jsonb language sql
return jsonb_build_object(
    'lines', t.line('Pizza') || t.line('Tea', cups), 'expected_total', 50000 + cups * 9000
);

select throws_ok(
    $$select t.place(jsonb_build_object('lines', t.line('Tea'), 'expected_total', 9000))$$,
    'PT422', 'INVALID_CART lines', 'what is not sold alone cannot be ordered alone'
);
select throws_ok('select t.place(t.tea(3))', 'PT422', 'INVALID_CART lines', 'nor above its limit');
select t.place(t.tea(2));
select is((t.last()).total, 680.00, 'with a dish, and within the limit, it is ordered');

select finish();
rollback;
