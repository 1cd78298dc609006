\ir ../support.psql
\ir carts.psql

select t.restaurant();
create function t.dishes(soup_price numeric default 200) returns jsonb[] language sql return array[
    t.dish('Pie 25 см', 500), t.dish('Pie 30 см', 700), t.dish('Sauce', 40), t.dish('Soup', soup_price),
    t.dish('Fork', 0),
    t.dish('Lunch', 0, array[t.group('Main', 1, 1, array[t.modifier('Cutlet', 300)])]),
    t.dish('Bowl', 0, array[t.group('Filling', 0, 2, array[t.modifier('Rice', 90)])])
];
select t.publish(t.dishes());
update catalog.product set status = 'PUBLISHED';

create function t.set(named text, alone boolean, at_most integer) returns void language sql as $$
    update catalog.product set is_sold_alone = alone, max_per_order = at_most where name = named
$$;

select is(
    t.quote(t.line('Fork', 200)), '0 ABOVE_MAX_PER_ORDER 5, 0 NOT_SOLD_ALONE',
    'by default, what costs nothing is limited and is not sold alone'
);
select is(
    t.quote(t.line('Pie 25 см'), t.line('Fork', 199)), '1 ABOVE_MAX_PER_ORDER 5', 'a pie lifts no limit'
);
select is(t.quote(t.line('Pie 25 см', 200), t.line('Fork', 5)), '10000000', 'what is paid for has no limit');
select is(t.quote(t.line('Lunch', 6, t.pick('Cutlet'))), '180000', 'nor has a set whose choice is paid for');
select is(
    array[t.quote(t.line('Bowl')), t.quote(t.line('Bowl', 1, t.pick('Rice')))], '{0 NOT_SOLD_ALONE,9000}',
    'a dish at 0 is sold alone once its options cost something'
);
select is(
    array(select t.variant(name) ->> 'max_per_order' from unnest('{Fork,Bowl,Lunch,Soup}'::text[]) as name),
    '{5,5,null,null}', 'the menu gives each variant the limit that a quote applies'
);

select t.import(t.dishes(soup_price => 0));
select is(
    t.quote(t.line('Soup', 6)), '0 ABOVE_MAX_PER_ORDER 5, 0 NOT_SOLD_ALONE',
    'the default covers a dish that iiko reprices to 0'
);

select t.set('Fork', true, 20);
select is(
    array[t.quote(t.line('Fork', 20), t.line('Sauce')), t.quote(t.line('Fork', 21), t.line('Sauce'))],
    '{4000,0 ABOVE_MAX_PER_ORDER 20}', 'a limit that a person gives replaces the default'
);
select is(t.quote(t.line('Fork', 20)), '0 NOT_SOLD_ALONE', 'and still no order is for nothing');

select t.set('Pie', true, 3);
select is(
    t.quote(t.line('Pie 25 см', 2), t.line('Sauce', 9), t.line('Pie 30 см'), t.line('Pie 25 см')),
    '0 ABOVE_MAX_PER_ORDER 3, 2 ABOVE_MAX_PER_ORDER 3, 3 ABOVE_MAX_PER_ORDER 3',
    'a limit counts all the variants and lines of a product'
);
select is(t.quote(t.line('Pie 25 см', 2), t.line('Pie 30 см')), '170000', 'and may be reached');

select t.set('Sauce', false, null);
select t.set('Fork', false, 20);
select is(
    t.quote(t.line('Sauce'), t.line('Fork'), t.line('Soup')),
    '0 NOT_SOLD_ALONE, 1 NOT_SOLD_ALONE, 2 NOT_SOLD_ALONE', 'things not sold alone do not carry each other'
);
select is(t.quote(t.line('Sauce'), t.line('Pie 25 см')), '54000', 'one dish that is sold alone carries them');
select is(
    api_storefront.quote('centre', jsonb_build_array(t.line('Sauce')), is_partial => true) ->> 'total',
    '4000',
    'a part of a cart is priced without a dish to go with it'
);
select is(
    jsonb_path_query_array(t.menu(), '$.products[*] ? (@.is_sold_alone == false).max_per_order'),
    '[null, 20]', 'the menu has both fields'
);

select t.stop('{"Pie 25 см": 0}');
select is(
    t.quote(t.line('Sauce'), t.line('Pie 25 см')), '1 SOLD_OUT', 'a sauce is not blamed for its sold-out pie'
);

select finish();
rollback;
