\ir ../support.psql
\ir carts.psql
\ir weights.psql

select t.restaurant();
-- The stop list may well come before the first menu.
select t.stop('{"Kebab": 0.85}');
select t.publish(t.others() || array[
    t.kebab(),
    t.weighed('Kvass', 200, '{"measureUnit": " Л. ", "weight": 1, "weightUnit": "LITER"}'),
    t.weighed('Ribs', 900, '{"measureUnit": "", "weight": 250}'),
    t.dish('Pizza', 500, extra => '{"measureUnit": "кг"}')
]);

select results_eq(
    $$select v -> 'sold_by', v -> 'price', v -> 'price_per_100'
      from unnest('{Kebab,Kvass,Ribs,Pizza}'::text[]) name, t.variant(name) v$$,
    $$values
        ('{"unit": "KILOGRAM", "min": 0.3, "step": 0.1}'::jsonb, '159999'::jsonb, '16000'::jsonb),
        ('{"unit": "LITER", "min": 0.1, "step": 0.1}', '20000', '2000'),
        ('{"unit": "KILOGRAM", "min": 0.3, "step": 0.1}', '90000', '9000'),
        (null, '50000', null)$$,
    'a weighed dish is published from its portion up, in steps of 100 g; a unit alone means nothing'
);
select is(t.search('kebab') #> '{0,sold_by,unit}', '"KILOGRAM"', 'search says what a price is for');

select is(t.quote(t.weigh('Kebab', '0.3')), '48000', '479.997 is rounded to the kopeck');
select is(
    t.quote(t.weigh('Kebab', '0.5', 'Onion', 'Bread')), (80000 + 1668 + 6000)::text,
    'the dish and an option are each rounded, and an independent option is counted once'
);
select results_eq(
    $$select t.quote(t.weigh('Ribs', q))
      from unnest('{0.30, 0.30000000000000004, "\" 0,3 \"", "\"0.3\""}'::jsonb[]) q$$,
    $$select '27000' from generate_series(1, 4)$$,
    'a weight is read as people and programs write it'
);
select is(
    (
        select string_agg(concat_ws(' ', l -> 'quantity', l ->> 'unit', l -> 'total'), ', ')
        from json_array_elements(api_storefront.quote(
            'centre',
            jsonb_build_array(t.weigh('Ribs', '2.0'), t.weigh('Ribs', '1.50'), t.weigh('Pizza', '2.0'))
        ) -> 'lines') as l
    ),
    '2 KILOGRAM 180000, 1.5 KILOGRAM 135000, 2 100000', 'whole numbers are written as integers'
);
select is(
    t.quote(
        t.weigh('Ribs', '0.2'), t.weigh('Ribs', '0.35'), t.weigh('Ribs', '0.3001'), t.weigh('Pizza', '0.5')
    ),
    '0 QUANTITY_BELOW_MIN quantity 0.3, 1 QUANTITY_OFF_STEP quantity 0.1, '
    '2 INVALID_VALUE quantity, 3 INVALID_VALUE quantity',
    'a quantity that the dish is not sold in is refused, with the limit'
);

select is(t.variant('Kebab') -> 'max_quantity', '0.85', 'less than a kilogram is still on sale');
select is_empty('select from iiko_import.open_stop', 'and is no stop');
select is(t.quote(t.weigh('Kebab', '0.8')), '127999');
select is(
    t.quote(t.weigh('Kebab', '0.5'), t.weigh('Kebab', '0.4')),
    '0 NOT_ENOUGH_LEFT 0.85, 1 NOT_ENOUGH_LEFT 0.85',
    'the lines of a cart share the balance to the gram'
);
select t.stop('{"Kebab": 0.29, "Pizza": 0.8}');
select is(
    t.quote(t.weigh('Kebab', '0.3'), t.weigh('Pizza', '1')), '0 NOT_ENOUGH_LEFT 0.29, 0 SOLD_OUT, 1 SOLD_OUT',
    'less than the minimum is sold out, as is less than a piece'
);

select finish();
rollback;
