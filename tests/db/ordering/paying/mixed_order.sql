-- One order with all that changes a price: options, weight, halves, a set, a gift, a percent and a fee.
\ir ../../payment/sales.psql
\ir ../zones.psql
\ir ../../pricing/weights.psql
\ir ../../pricing/halves/halves.psql

create function t.vat(percent int) returns jsonb language sql
return jsonb_build_object('taxes', array[jsonb_build_object('name', percent || '%', 'percentage', percent)]);

create function t.v(dish text) returns jsonb language sql
return t.part(dish) -> 'variant_id';

create function t.promote(name text, fields jsonb) returns bigint language sql as $$
    select pricing.save_promotion(
        null, null, jsonb_build_object('name', name, 'enabled', true, 'combines', true) || fields
    );
    select max(p.id) from pricing.promotion p;
$$;

select t.publish(array[
    t.dish('Lunch', 0, array[t.group('Parts', 1, 3, array[
        t.modifier('Cutlet', 300), t.modifier('Cola', 100.01, t.vat(22)), t.modifier('Rice', 50, t.vat(10))
    ])], t.vat(10)),
    t.kebab(), t.splittable('Cheesy', 500.01), t.splittable('Meaty', 700), t.pizza(), t.dish('Soup', 300),
    t.dish('Tea', 90), t.dish('Fee', 150, extra => t.vat(22))
] || t.others());
select t.zones(array[t.rule('Near', 0, 'Fee')]);
create table t.zones_job as select t.start('ZONES') as id;
select iiko_import.apply_discount_types(
    j.id, jsonb_build_array(jsonb_build_object(
        'organizationId', t.id('centre'), 'items', t.entries('{Site}', '{"mode": "FlexibleSum"}')
    )), null
) from t.zones_job as j;
select iiko_import.finish_job(j.id) from t.zones_job as j;
select t.settle();
select t.promote('Ten', '{"kind": "PERCENT", "percent": 10}');
select t.promote('Gift', jsonb_build_object(
    'kind', 'GIFT', 'min_total', 50000, 'gift_variant_ids', array[t.v('Tea')]
));

create table t.cart as
select jsonb_build_array(
    t.part('Lunch', 'Cutlet', 'Cola', 'Rice') || '{"quantity": 3}',
    t.weigh('Kebab', '0.7', 'Bread'),
    t.halves(t.part('Cheesy', 'Thin'), t.part('Meaty', 'Ham')),
    t.part('Tea') || '{"quantity": 1}',
    t.part('Soup') || jsonb_build_object('quantity', 2, 'slot', 0, 'set_id', t.promote(
        'Two soups', jsonb_build_object('kind', 'SET', 'price', 49999, 'slots', array[jsonb_build_object(
            'name', 'Soup', 'quantity', 2, 'choices', array[jsonb_build_object('variant_id', t.v('Soup'))]
        )])
    ))
) as lines;

select t.place(jsonb_build_object(
    'lines', c.lines, 'service', 'COURIER', 'address', t.address('near'), 'payment_type_id', t.id('Online'),
    'expected_total', (ordering.quote_cart(
        pricing.make_context(t.restaurant_id(), service => 'COURIER', address => t.address('near')), c.lines
    )).total
)) from t.cart as c;
select t.step(t.allowed('Near', 'Fee'));
select t.begin();

create function t.sum(receipt jsonb) returns numeric language sql
return (
    select sum((i ->> 'quantity')::numeric * (i #>> '{amount,value}')::numeric)
    from jsonb_array_elements(receipt -> 'items') as i
);

select is(
    t.items(t.body('CREATE') -> 'receipt'),
    array[
        'Lunch 3 x 315.00 vat 5', 'Cola (Lunch) 3 x 90.01 vat 12', 'Kebab, 0,7 кг 1 x 1061.99 vat 1',
        '½ Cheesy + ½ Meaty 1 x 576.01 vat 1', 'Soup 1 x 224.99 vat 1', 'Soup 1 x 225.00 vat 1',
        'Fee 1 x 150.00 vat 12'
    ],
    'each line bears its discount, an option of another VAT stands apart, and the gift is left out'
);
select is(t.sum(t.body('CREATE') -> 'receipt'), 3453.02, 'the receipt adds up to the order');

select t.says('CREATE', t.object('waiting_for_capture'));
select t.step(jsonb_set(t.accepted(), '{reply,orderInfo,order,sum}', to_jsonb((t.last()).total)));
select is((t.called()).body #>> '{order,payments,0,sum}', '3453.02', 'the till is told of the same sum');
select t.says('CAPTURE', t.object('succeeded', '{"receipt_registration": "succeeded"}'));

select throws_ok(
    $$select t.give_back('[{"position": 5}]')$$, 'PT422', 'REFUND_TOO_SMALL lines', 'a gift cost nothing'
);
select t.give_back(
    '[{"position": 2, "quantity": 1}, {"position": 3, "quantity": "0,1"}, {"position": 5}, {"position": 7}]'
);
select is(
    t.items(t.body('REFUND') -> 'receipt'),
    array['Cola (Lunch) 1 x 90.01 vat 12', 'Kebab 0.1 x 1517.10 vat 1', 'Fee 1 x 150.00 vat 12'],
    'an option, a part of a weight and the fee are refunded at what was paid for them'
);
select t.says('REFUND', t.refund('succeeded'));

select t.webhook(t.info('Cancelled'));
select t.settle();
select is(
    (select sum(t.sum(b -> 'receipt')) from (values ((t.last_sent()).body), (t.body('REFUND'))) as x (b)),
    (t.last()).total, 'a cancellation refunds the rest, with a receipt of the rest'
);
select is((select sum(amount) from payment.refund), (t.last()).total, 'to the kopeck');

select t.promote('Free delivery', '{"kind": "FREE_DELIVERY"}');
select t.place(jsonb_build_object(
    'service', 'COURIER', 'address', t.address('near'), 'payment_type_id', t.id('Online'),
    'expected_total', 45000
));
select t.step(t.allowed('Near', 'Fee'));
select t.begin();
select is(t.items(t.body('CREATE') -> 'receipt'), '{"Pizza 1 x 450.00 vat 1"}', 'a waived fee is left out');

select t.import(array[
    t.splittable('Cheesy', 500.01, t.vat(10)), t.splittable('Meaty', 700, t.vat(22)), t.pizza(),
    t.dish('Soup', 300), t.dish('Tea', 90), t.dish('Fee', 150), t.kebab()
] || t.others());
select t.settle();
select t.place(jsonb_build_object(
    'lines', array[t.halves(t.part('Cheesy', 'Thin'), t.part('Meaty', 'Ham'), 2)],
    'payment_type_id', t.id('Online'), 'expected_total', 115202
));
select t.begin();
select is(
    t.items(t.body('CREATE') -> 'receipt'),
    array[
        '½ Cheesy + ½ Meaty 2 x 234.01 vat 5', '½ Meaty (½ Cheesy + ½ Meaty) 2 x 315.00 vat 12',
        'Ham (½ Cheesy + ½ Meaty) 2 x 27.00 vat 12'
    ],
    'a second half of another VAT stands apart, and its option has that VAT'
);

select finish();
rollback;
