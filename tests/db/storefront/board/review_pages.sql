\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant(place) from unnest('{centre,north}'::text[]) as place;
select t.restaurant('park', 'rival');
select t.owner(chain) from unnest('{chain,rival}'::text[]) as chain;
select t.publish(t.dishes());
select t.import((t.dishes())[1:3] || t.dish('Tea', 110), 'north');
select t.import((t.dishes())[1:2] || t.dish('Tea', 200), 'park');
select t.settle();

create function t.lines(query text, who text default 'editor') returns text[] language sql return array(
    select r ->> 'line' from jsonb_array_elements(t.request(query, who)) as r
);

create function t.board_rows(arguments text) returns text[] language sql return t.lines(format($$
    select concat_ws(' ', jsonb_path_query_array(b, '$.rows[*].product'), b ->> 'next') as line
    from board_rows(%s) b
$$, arguments));

create function t.board_columns(arguments text) returns text[] language sql return t.lines(format($$
    select concat_ws(' ', c ->> 'restaurant', c #>> array['cells', %1$L, 'price'], 'of', b ->> 'total') line
    from board_columns(array[%1$s], %2$s) b, jsonb_array_elements(b -> 'columns') c
$$, t.variant_id('Tea'), arguments));

select is(t.board_rows('take => 2'), array['["Hawaii", "Pepperoni"] 2'], 'a page says where the next begins');
select is(t.board_rows('skip => 2, take => 2'), array['["Pepperoni", "Tea"]'], 'and the last page does not');
select is(t.board_rows($$'OUT_OF_LINE'$$), array['["Hawaii", "Tea"]'], 'a filter keeps rows with a cell');
select is(t.board_rows($$'OUT_OF_LINE', take => 1$$), array['["Hawaii"] 3'], 'and skips those without');
select is(
    t.board_rows(format($$'OUT_OF_LINE', restaurant_ids => '{%s}'$$, t.restaurant_id('north'))), array['[]'],
    'only the chosen restaurants count'
);
select is(t.board_rows($$query => ' TE'$$), array['["Tea"]'], 'rows are found by a part of the name');
select is(
    t.board_rows('category_id => ' || t.row_id('category', 'Drinks')), array['["Tea"]'], 'or by category'
);
select is(t.board_columns('skip => 1, take => 1'), '{"north 11000 of 3"}', 'columns are paged by name');
select is(t.board_columns($$'PRICE_UNUSUAL'$$), '{"park 20000 of 1"}', 'and filtered like the rows');
select throws_ok($$select t.board_rows('''odd''')$$, 'PT422', 'INVALID_VALUE shown', 'no filter is guessed');
select throws_ok($$select t.board_columns('take => 101')$$, 'PT422', 'INVALID_VALUE take', 'pages are small');

select t.stop('{"Pepperoni 25 см": 0}', place => 'park');
select t.call('hide_product', t.row_id('product', 'Tea'), t.restaurant_id('park')::text, 'No cups');
select t.served();
select is(
    t.lines(format($$
        select concat_ws(
            ' ', name, is_on_sale, is_held_back, is_hidden, jsonb_path_query_array(variants, '$[*].price'),
            variants #>> '{0,reasons,0}'
        ) as line from restaurant_menu(%s)
    $$, t.restaurant_id('park')), 'rival'),
    array[
        'Hawaii f t f [null] NEVER_IMPORTED', 'Pepperoni t t f [45000, 59000] STOPPED',
        'Tea f t t [20000] HIDDEN_HERE'
    ],
    'a franchisee''s menu has its own prices, and what holds each product back'
);
select throws_ok(
    $$select t.request('select * from restaurant_menu(' || t.restaurant_id() || ')', 'rival')$$,
    'PT404', null, 'and no other franchisee''s'
);

create function t.effects(who text default 'editor') returns text[] language sql return t.lines($$
    select concat_ws(' ', i.subject, x.restaurant, x.effect, x.price, i.item ->> 'price') as line
    from incident_restaurants x join incidents i on i.id = x.incident_id where i.status = 'OPEN' order by 1
$$, who);

select t.twice('north', variadic trim_array(t.dishes(), 1) || t.dish('Tea', 0));
select t.twice('park', variadic trim_array(t.dishes(), 2) || t.dish('Tea', 0));
select t.twice('park', variadic trim_array(t.dishes(), 3) || t.dish('Tea', 0));
select t.settle();
select is(
    t.effects(),
    array['Pepperoni, 30 см park LAST_GOOD 59000 59000', 'Tea north NEW_PRICE 0 0', 'Tea park HIDDEN 0 0'],
    'an incident says what guests get in each restaurant'
);
select is(t.effects('chain'), '{"Tea north NEW_PRICE 0 0"}', 'a franchisee sees only its own');
select t.pass('4 days');
select is(
    (t.effects('rival'))[1], 'Pepperoni, 30 см park OFF_SALE 59000 59000', 'the last good state has an end'
);

select t.call('rebind_variant', t.variant_id('Tea'), t.id('Hawaii')::text);
select t.call('rebind_variant', (select r.variant_id::text from catalog.rebinding as r), t.id('Tea')::text);
select is(
    t.lines($$
        select concat_ws(' ', from_item ->> 'name', to_item ->> 'name', is_latest) as line from rebindings
    $$),
    '{"Hawaii Tea t","Tea Hawaii f"}', 'the history names both dishes, and the rebind that can be undone'
);

select finish();
rollback;
