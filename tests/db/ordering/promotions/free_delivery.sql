\ir ../../pricing/promotions.psql
\ir ../zones.psql

create function t.to(place text) returns jsonb language sql
return jsonb_build_object('service', 'COURIER', 'address', t.address(place));

select t.zones(array[t.rule('Near', 0), t.rule('Far', 500, 'Fee')]);
select t.promote('Free', '{"kind": "FREE_DELIVERY", "code": "FREE"}');
select is(t.why('FREE', t.to('near')), 'NO_FEE', 'free delivery needs a fee to take off');

select t.promote('Free', '{"needs_code": false}');
select t.promote('Ten', '{"percent": 10}');
select is(
    t.cuts(t.line('Pizza'), t.to('far')), 'Fee 15000, Free -15000 [0]', 'it wins where it gives more'
);
select is(
    t.cuts(t.line('Pizza', 4), t.to('far')), 'Fee 15000, Ten -20000 [20000]',
    'and a percent does not touch the fee'
);

select t.promote('Free', '{"combines": true}');
select t.promote('Ten', '{"combines": true}');
select lives_ok($$select t.deliver('far', 45000)$$, 'a discount takes no order below its zone''s minimum');
select is(
    array(select l.total from unnest(ordering.sold_lines(t.last())) as l), '{450,0}',
    'a receipt has the order''s split'
);
select t.step(t.allowed('Far', 'Fee'));
select t.begin();
select is(
    jsonb_path_query_array((t.called()).body, '$.order.items[*].price')
    || ((t.called()).body #> '{order,discountsInfo,discounts,0,sum}'),
    '[500, 150, 200]', 'the till gets the fee at its full price too'
);

select finish();
rollback;
