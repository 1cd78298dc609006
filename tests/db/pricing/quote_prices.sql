\ir ../support.psql
\ir carts.psql

select t.restaurant();
create function t.sauces() returns jsonb[] language sql
return array[t.modifier('Truffle', 90), t.modifier('Cheese', 50), t.modifier('Ketchup', 20.5)];

select t.publish(t.others() || array[
    t.dish('Fries', 190.99, array[t.group('Sauces', 0, 0, t.sauces(), '{"limits": {"max": 5, "free": 2}}')]),
    t.dish('Box', 100, array[t.group('Extras', 0, 0, array[
        t.limited('Fork', 10, '{"max": 4, "free": 2}'), t.limited('Cheese', 50, '{"max": 2}')
    ], '{"childLimits": true, "id": null}')]),
    t.dish('Wrap', 300, array[
        t.group('Inside', 0, 0, t.sauces(), '{"limits": {"max": 1, "free": 1}}'),
        t.group('Aside', 0, 2, array[t.modifier('Cheese', 50)])
    ]),
    t.dish('Pie', 500, array[t.group('Tops', 0, 1, array[t.modifier('Egg', 0, jsonb_build_object(
        'prices', '[{"price": 30}]' || jsonb_build_object('price', 45, 'sizeId', t.id('L'))
    ))])], jsonb_build_object('sizeId', t.id('L')))
]);

select is(t.quote(t.line('Fries', 3), t.line('Box')), '67297', 'the total is exact, in kopecks');

select is(
    array[
        t.quote(t.line('Fries', 1, t.pick('Truffle'), t.pick('Cheese'), t.pick('Ketchup'))),
        t.quote(t.line('Fries', 1, t.pick('Ketchup'), t.pick('Cheese'), t.pick('Truffle')))
    ],
    '{21149,21149}', 'the dearest units are the free ones, whatever the order of choosing'
);
select is(
    t.quote(t.line('Fries', 1, t.pick('Truffle'), t.pick('Ketchup', 3))), '23199',
    'an option may be partly free'
);
select is(
    t.quote(t.line('Fries', 2, t.pick('Truffle', 3))), '56198', 'each unit of a dish has its own free units'
);
select is(
    t.quote(t.line('Box', 1, t.pick('Fork', 3), t.pick('Cheese'))), '16000',
    'an option''s own free units are for it alone'
);
select is(
    t.quote(t.line('Wrap', 1, t.pick('Cheese', 1, 'Inside'), t.pick('Cheese', 2, 'Aside'))), '40000',
    'an option in two groups is charged by the rules of each'
);

select is(
    jsonb_strip_nulls(t.priced(t.line('Pie', 2, t.pick('Egg'))))
    #- '{lines,0,imported_dish_id}' #- '{lines,0,product_id}',
    '{"subtotal": 109000, "discount": 0, "fee": 0}'
    || jsonb_build_object('total', 109000, 'adjustments', '[]'::jsonb, 'lines', array[jsonb_build_object(
        'variant_id', t.variant_id('Pie'), 'product_name', 'Pie', 'variant_name', 'Pie', 'quantity', 2,
        'unit_price', 50000, 'unit_total', 54500, 'total', 109000,
        'dish_id', t.id('Pie'), 'size_id', t.id('L'),
        'options', array[t.pick('Egg', 1, 'Tops') || jsonb_build_object(
            'name', 'Egg', 'group_name', 'Tops', 'free_quantity', 0, 'unit_price', 4500, 'total', 4500,
            'modifier_id', t.id('Egg'), 'is_per_line', false
        )]
    )]),
    'a line holds all that an order needs, with the modifier''s price for its size'
);
select is(
    t.priced(t.line('Box', 1, t.pick('Fork'))) #> '{lines,0,options,0,group_id}', '"ungrouped"',
    'a simple modifier is in no group of iiko''s'
);
select doesnt_match(
    api_storefront.quote('centre', jsonb_build_array(t.line('Pie', 1, t.pick('Egg'))))::jsonb::text,
    concat_ws('|', t.id('Pie'), t.id('L'), t.id('Egg'), 'imported'),
    'the public quote has no item id of iiko''s'
);
select is(
    t.quote(t.line('Box', 1, t.pick('Cheese') || '{"price": 0, "free": 1}') || '{"price": 1, "total": 1}'),
    '15000', 'what the client says about price is not used'
);
select is(
    jsonb_path_query_array(
        t.priced(t.line('Box', 1, t.pick('Fork', 2), t.pick('Cheese', 0), t.pick('Fork'))),
        '$.lines[0].options[*].quantity'
    ),
    '[3]', 'an option named twice is added up, and one with no units is not chosen'
);

select t.with_others(t.dish('Box', 120), t.dish('New fries', 200), t.dish('Wrap', 300));
select is(
    t.price_cart(t.restaurant_id(), jsonb_build_array(t.line('Box'))) -> 'total', '12000',
    'a new price holds before the snapshot has been rebuilt'
);
select is(t.quote(t.line('Pie')), '50000', 'a missing dish is quoted from its last good state');

insert into catalog.variant_alias (variant_id, iiko_dish_id)
values (t.variant_id('Fries'), t.id('New fries'));
select storefront.on_catalog_changed();
select is(
    t.priced(t.line('Fries')) #>> '{lines,0,dish_id}', t.id('New fries')::text,
    'a variant is the dish that the menu resolves it to'
);

select finish();
rollback;
