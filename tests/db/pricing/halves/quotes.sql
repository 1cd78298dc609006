\ir ../../support.psql
\ir ../carts.psql
\ir halves.psql

select t.restaurant();
select t.publish(t.others() || array[
    t.splittable('Cheesy', 500.01), t.splittable('Meaty', 700),
    t.splittable('Large', 900, jsonb_build_object('sizeId', t.id('L'))),
    t.splittable('Pie', 400, '{"schemaId": "pies"}'), t.splittable('Calzone', 400, '{"splittable": false}'),
    t.splittable('Fish 25 см', 300), t.splittable('Fish 30 см', 400)
]);

select results_eq(
    $$select string_agg(v ->> 'name', ' ' order by v ->> 'name')
      from jsonb_path_query(t.menu(), '$.products[*].variants[*] ? (exists (@.half_key))') v
      group by v ->> 'half_key' having count(*) > 1$$,
    array['Cheesy Meaty'], 'only splittable dishes of one schema and size share a key'
);
select is(
    jsonb_path_query_array(t.menu(), '$.option_sets[0].groups[*] ? (@.is_splittable == true).name'),
    '["Tops"]',
    'the menu says which groups are chosen for each half'
);

select is(
    t.quote(t.halves(t.part('Cheesy', 'Thin', 'Ham', 'Ham'), t.part('Meaty', 'Ham', 'Onion'), 3)),
    (3 * (25000 + 1001 + 2 * 3000 + 35000 + 3000 + 1000))::text,
    'a half and its toppings cost half, less an odd kopeck; the dough costs all; each half has its own limits'
);

create table t.quoted as
select
    api_storefront.quote('centre', jsonb_build_array(
        t.part('Meaty', 'Thick'), t.halves(t.part('Cheesy', 'Thick', 'Onion'), t.part('Meaty', 'Ham'))
    ))::jsonb as quote;
select results_eq(
    $$select l ->> 'product_name', l -> 'unit_price', l -> 'total',
          jsonb_path_query_array(l, '$.options[*].half'), l #> '{second_half,unit_price}',
          l #>> '{second_half,options,0,name}'
      from t.quoted, jsonb_array_elements(quote -> 'lines') l$$,
    $$values
        ('Meaty', '70000'::jsonb, '70000'::jsonb, '[null]'::jsonb, null::jsonb, null),
        ('½ Cheesy + ½ Meaty', '60000', '64000', '[null, 1]', '35000', 'Ham')$$,
    'two halves are one line'
);
select
    is(
        api_storefront.quote('centre', quote -> 'lines')::jsonb, quote, 'which can be quoted again as it is'
    )
from t.quoted;

select
    is(
        t.quote(t.halves(t.part('Cheesy', 'Thick'), second)), '0 ' || problem, problem
    )
from (
    values
    (t.part('Large'), 'HALVES_DO_NOT_MATCH second_half'),
    (t.part('Pie'), 'HALVES_DO_NOT_MATCH second_half'),
    (t.part('Calzone'), 'HALVES_DO_NOT_MATCH second_half'),
    (t.part('Meaty', 'Thin'), 'OPTION_NOT_SPLITTABLE second_half Thin'),
    (t.part('Meaty', 'Ham', 'Ham', 'Onion'), 'GROUP_ABOVE_MAX second_half 2'),
    ('{"variant_id": 0}', 'UNKNOWN_VARIANT second_half'),
    ('[7]', 'INVALID_VALUE second_half.variant_id'),
    (t.part('Meaty') || '{"options": [{}]}', 'INVALID_VALUE second_half.options[0].option_id')
) as wrong (second, problem);
select is(
    t.quote(t.halves(t.part('Cheesy'), t.part('Meaty'))), '0 GROUP_BELOW_MIN 1', 'the dough is asked for once'
);
select is(
    t.quote(t.halves('{}', t.part('Meaty')), t.halves(t.part('Meaty', 'Thick'), 'null')),
    '0 INVALID_VALUE variant_id', 'a malformed line is checked no further, and a null half is none'
);

select t.stop('{"Meaty": 1, "Ham": 1}');
select is(t.quote(t.halves(t.part('Cheesy', 'Thick'), t.part('Meaty', 'Ham'), 2)), '126000');
select is(
    t.quote(t.halves(t.part('Cheesy', 'Thick'), t.part('Meaty', 'Ham'), 3)),
    '0 NOT_ENOUGH_LEFT 1, 0 NOT_ENOUGH_LEFT Ham 1', 'a half takes half a dish and half a topping of a balance'
);
select t.stop('{"Meaty": 0}');
select is(t.quote(t.halves(t.part('Cheesy', 'Thick'), t.part('Meaty'))), '0 SOLD_OUT second_half');

select finish();
rollback;
