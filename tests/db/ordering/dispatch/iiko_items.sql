\ir ../orders.psql

select t.configure('{"is_enabled": true}');
select t.terms();

create function t.default(name text, extra jsonb default '{}') returns jsonb language sql
return t.modifier(name, 0, '{"limits": {"default": 1}}' || extra);

create function t.dishes(onion jsonb default '{}') returns jsonb[] language sql
return t.others() || array[
    t.pizza(), t.dish('Soup', 300), t.dish('Tea', 90),
    t.dish('Pie', 900, array[
        t.group('Dough', 1, 1, array[t.default('Thick'), t.modifier('Thin', 10)]),
        t.group('Tops', 0, 3, array[
            t.default('Onion', '{"sku": "1"}' || onion), t.default('Olives')
        ], '{"splittable": true}'),
        t.group('Loose', 0, 3, array[
            t.modifier('Candle', 5), t.default('Box', '{"hidden": true}')
        ], '{"splittable": true, "id": null}')
    ], jsonb_build_object('orderItemType', 'Compound', 'sizeId', t.id('L')))
];
select t.publish(t.dishes());
select t.settle();

create function t.pie(total bigint, variadic options text[]) returns jsonb language sql as $$
    select t.place(jsonb_build_object('expected_total', total, 'lines', jsonb_set(
        t.line('Pie', 2), '{0,options}', to_jsonb(array(
            select jsonb_build_object('option_id', o.id) from catalog.option o where o.name = any(options)
        ))
    ))), t.begin();
    select (t.called()).body #> '{order,items,0}';
$$;

create function t.sent(name text, in_group text, price numeric) returns jsonb language sql
return jsonb_strip_nulls(jsonb_build_object(
    'productId', t.id(name), 'productGroupId', t.id(in_group), 'amount', 1, 'price', price
));

select is(
    t.pie(183000, 'Thin', 'Onion', 'Olives', 'Candle'),
    jsonb_build_object(
        'type', 'Compound', 'productSizeId', t.id('L'), 'amount', 2,
        'primaryComponent', jsonb_build_object(
            'productId', t.id('Pie'), 'price', 900,
            'modifiers', array[t.sent('Onion', 'Tops', 0), t.sent('Olives', 'Tops', 0)]
        ),
        'commonModifiers', array[t.sent('Thin', 'Dough', 10), t.sent('Candle', null, 5)]
    ),
    'a Compound dish has its splittable groups on the component, and the rest in common'
);
select is(
    t.pie(180000, 'Thick') ->> 'comment', 'Без: Onion, Olives',
    'the comment names the defaults that the guest took off, and none that a guest never sees'
);
select
    t.place(jsonb_build_object('comment', 'Ring twice', 'expected_total', 90000, 'lines', jsonb_set(
        t.line('Pie'), '{0,options}', jsonb_build_array(jsonb_build_object('option_id', id))
    )))
from catalog.option
where name = 'Thick';
select t.begin();
select is(
    (t.called()).body #>> '{order,comment}', 'Ring twice; Pie без: Onion, Olives',
    'so does the order''s, for a till that shows no comments on items'
);

select t.import(t.dishes(jsonb_build_object('id', t.id('Onion, re-created'))));
select t.settle();
select is(t.pie(180000, 'Thick', 'Olives') ->> 'comment', 'Без: Onion', 'even one that is a stand-in');

create function t.origin() returns jsonb language sql as $$
    select t.place(), t.begin();
    select jsonb_object_agg(key, value) from jsonb_each((t.called()).body -> 'order')
    where key in ('menuId', 'priceCategoryId', 'marketingSourceId');
$$;
select is(t.origin(), '{"menuId": "1"}', 'an order names its menu');
update franchise.iiko_connection set price_category_id = '00000000-0000-0000-0000-000000000000';
select is(
    t.origin(), '{"menuId": "1", "priceCategoryId": "00000000-0000-0000-0000-000000000000"}',
    'and its connection''s price category, even the base one'
);

select t.place();
select t.step(t.error('RATE_LIMITED'));
select ok(
    (
        select vt >= now() + interval '20 seconds' from pgmq.q_orders
        where message -> 'order_id' = to_jsonb((t.last()).id)
    ),
    'a 429 that names no pause is not answered by the same call a second later'
);

select finish();
rollback;
