\ir ../../pricing/promotions.psql

select t.promote('Ten', '{"percent": 10, "combines": true}');
select t.promote('Coded', '{"kind": "AMOUNT", "amount": 1001, "code": "CODE", "combines": true}');
select t.place(jsonb_build_object(
    'lines', t.line('Tea') || t.line('Pizza', 2, 1), 'promo_code', 'code', 'expected_total', 107989
));
select is(
    (
        select jsonb_build_array(subtotal, discount, total, jsonb_path_query_array(lines, '$[*].discount'))
        from api_guest.orders
    ),
    '[121100, 13111, 107989, [974, 12137]]', 'an order keeps its quote''s split'
);

select t.discounts(t.entries('{Another}', '{"mode": "FlexibleSum"}'));
select t.begin();
select is(
    (t.called()).body #> '{order,discountsInfo}',
    jsonb_build_object('discounts', jsonb_build_array(
        jsonb_build_object('type', 'RMS', 'discountTypeId', t.id('Site'), 'sum', 131.11)
    )),
    'iiko gets one discount, of the type that the order was quoted with'
);
select is(
    jsonb_path_query_array((t.called()).body, '$.order.items[*].price'), '[90, 500]', 'and full prices'
);
select is((t.called()).body #> '{order,payments,0,sum}', '1079.89', 'and the guest pays the rest');

select finish();
rollback;
