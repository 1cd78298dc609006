\ir ../support.psql
\ir carts.psql

select t.restaurant();
create function t.pizza(name text, size text) returns jsonb language sql
return t.dish(name, 500, array[
    t.group('Dough', 1, 1, array[t.modifier('Thin', 0), t.modifier('Thick', 0)]),
    t.group('Tops', 0, 3, array[
        t.limited('Ham', 60, '{"max": 2}'), t.limited('Egg', 30, '{"max": 2}')
    ], '{"childLimits": true}')
], jsonb_build_object('sizeId', t.id(size)));

select t.publish(t.others() || array[
    t.pizza('Small', 'S'), t.pizza('Large', 'L'), t.dish('Egg', 40), t.dish('Tea', 50), t.dish('Cake', 70),
    t.dish('Lunch', 300, array[t.group('Parts', 0, 0, array[
        t.limited('Box', 20, '{"min": 2, "max": 2}')
    ], '{"childLimits": true}')]),
    t.dish('Wrap', 300, array[
        t.group('Inside', 1, 1, array[t.modifier('Ham', 60)]),
        t.group('Aside', 0, 1, array[t.modifier('Ham', 60)])
    ])
]);

select is(t.quote(t.line('Small')), '0 GROUP_BELOW_MIN 1', 'a required group must be filled');
select is(t.quote(t.line('Lunch', 1, t.pick('Box'))), '0 OPTION_BELOW_MIN Box 2', 'and a required option');
select is(
    t.quote(
        t.line('Tea'), t.line('Small', 1, t.pick('Ham', 3), t.pick('Egg')), '{"variant_id": 0}',
        t.line('Tea', 0), t.line('Tea', 1, t.pick('Ham'))
    ),
    '1 GROUP_ABOVE_MAX 3, 1 GROUP_BELOW_MIN 1, 1 OPTION_ABOVE_MAX Ham 2, 2 UNKNOWN_VARIANT, '
    '3 INVALID_VALUE quantity, 4 UNKNOWN_OPTION Ham',
    'every problem is listed, with its line'
);
select is(
    t.quote(t.line('Small', 1, t.pick('Thin'), t.pick('Ham', 2), t.pick('Ham', 1, 'Tops'))),
    '0 OPTION_ABOVE_MAX Ham 2', 'naming an option twice does not get round its limit'
);
select is(
    t.quote(t.line('Wrap', 1, t.pick('Ham'))), '0 AMBIGUOUS_OPTION Ham',
    'an option in two groups needs a group'
);
select is(
    t.quote(t.line('Small', 1, t.pick('Thin'), t.pick('Ham', 1, 'Dough'))), '0 UNKNOWN_OPTION Ham',
    'and it must be a group that holds it'
);

select t.stop('{"Tea": 3, "Egg": 4, "Cake": 0, "Ham": 0}');
select is(t.quote(t.line('Tea', 2), t.line('Tea')), '15000', 'a balance may be used up');
select is(
    t.quote(t.line('Tea', 2), t.line('Egg'), t.line('Tea', 2)), '0 NOT_ENOUGH_LEFT 3, 2 NOT_ENOUGH_LEFT 3',
    'a balance is for the whole cart'
);
select is(
    t.quote(t.line('Small', 2, t.pick('Thin'), t.pick('Egg', 2)), t.line('Egg')),
    '0 NOT_ENOUGH_LEFT Egg 4, 1 NOT_ENOUGH_LEFT 4',
    'an option counts for each unit of its dish, and together with the dish that has its id'
);
create function t.stopped() returns text language sql
return t.quote(t.line('Cake'), t.line('Small', 1, t.pick('Thin'), t.pick('Ham')), t.line('Wrap'));
select is(
    t.stopped(), '0 SOLD_OUT, 1 OPTION_UNAVAILABLE Ham, 2 GROUP_BELOW_MIN 1, 2 UNAVAILABLE',
    'what is stopped is refused'
);
select platform.set_setting('stoplist_behaviour', 'hidden');
select is(
    t.stopped(), '0 SOLD_OUT, 1 OPTION_UNAVAILABLE Ham, 2 GROUP_BELOW_MIN 1, 2 UNAVAILABLE',
    'with the same codes where the menu hides it'
);

create function t.can_drop(line jsonb) returns text language plpgsql as $$
declare
    error text;
begin
    return t.priced(t.line('Lunch'), line);
exception when sqlstate 'PT422' then
    get stacked diagnostics error = pg_exception_hint;
    return jsonb_path_query_array(error::jsonb -> 'details', '$[*] ? (@.line == 1).can_drop');
end;
$$;
select t.stop('{"Ham": 0, "Thin": 0, "Box": 3}');
select is(
    t.can_drop(t.line('Small', 1, t.pick('Thick'), t.pick('Ham'))), '[true]', 'a stopped extra can be dropped'
);
select is(t.can_drop(t.line('Small', 1, t.pick('Thin'))), '[false]', 'a stopped required choice cannot');
select is(t.can_drop(t.line('Lunch', 2, t.pick('Box', 2))), '[false]', 'nor a required option that runs out');
select is(
    t.can_drop(t.line('Small', 1, t.pick('Box'))), '[false]', 'nor a withdrawn one that leaves a group empty'
);
select t.stop('{}');

select t.stop('{"Egg": 1}', 'L');
select is(
    t.quote(
        t.line('Small', 5, t.pick('Thin'), t.pick('Egg')), t.line('Large', 2, t.pick('Thin'), t.pick('Egg'))
    ),
    '1 NOT_ENOUGH_LEFT Egg 1', 'a balance of one size is for that size alone'
);

select t.stop('{"Tea": 0}');
select throws_ok(
    $$select t.price_cart(t.restaurant_id(), jsonb_build_array(t.line('Tea')))$$,
    'PT422', 'INVALID_CART lines', 'a stop holds before the snapshot has been rebuilt'
);
select t.stop('{}');

create function t.product_id(wanted text) returns bigint language sql
as $$ select p.id from catalog.product p where p.slug = wanted $$;
update catalog.product set
    hours = jsonb_build_array(jsonb_build_object(
        'days', '[1, 2, 3, 4, 5, 6, 7]'::jsonb,
        'from', to_char(now() at time zone 'UTC' + '2 hours', 'HH24:MI'),
        'to', to_char(now() at time zone 'UTC' + '3 hours', 'HH24:MI')
    ))
where slug = 'tea';
update catalog.product set is_secret = true
where slug = 'cake';
update catalog.product set status = 'DRAFT'
where slug = 'egg';
update catalog.option set enabled = false
where name = 'Thick';
insert into catalog.product_visibility (restaurant_id, product_id, is_by_head_office, reason, hidden_by)
values (t.restaurant_id(), t.product_id('lunch'), true, 'No boxes', 'Olga');
select is(t.quote(t.line('Tea')), '0 OUT_OF_HOURS', 'hours apply');
select is(t.quote(t.line('Cake')), '7000', 'a secret product is sold');
select is(
    t.quote(t.line('Egg'), t.line('Lunch'), t.line('Small', 1, t.pick('Thin'), t.pick('Thick'))),
    '0 UNKNOWN_VARIANT, 1 UNKNOWN_VARIANT, 2 UNKNOWN_OPTION Thick',
    'what the menu never shows is unknown, so that a quote tells nothing about it'
);

select t.with_others(t.pizza('Small', 'S'), t.pizza('Large', 'L'), t.dish('Egg', 40), t.dish('Tea', 50));
select t.pass('4 days');
select is(t.quote(t.line('Cake')), '0 UNAVAILABLE', 'a dish that has been missing for too long is refused');

select results_eq(
    $$select t.quote(t.line('other 1') || given) from unnest(array[
        '{"quantity": 1.5}', '{"quantity": -1}', '{"quantity": 1000}', '{"quantity": 1e400}', '{"quantity": [1]}',
        '{"variant_id": 99999999999999999999}', '{"options": {}}', '{"options": [7]}',
        '{"options": [{"option_id": 1, "quantity": true, "group_id": {}}]}',
        '{"quantity": "2", "options": null}', '{"quantity": 2.0}', '{"quantity": null}'
    ]::jsonb[]) given$$,
    array_fill('0 INVALID_VALUE quantity'::text, '{5}') || array[
        '0 INVALID_VALUE variant_id', '0 INVALID_VALUE options', '0 INVALID_VALUE options[0].option_id',
        '0 INVALID_VALUE options[0].group_id, 0 INVALID_VALUE options[0].quantity', '200', '200', '100'
    ],
    'a malformed line names its field'
);
select is(t.quote(variadic '{}'::jsonb[]), 'EMPTY_CART lines', 'a cart needs a line');
select is(t.quote(variadic array_fill(t.line('other 1', 999), '{100}')), '9990000', 'it may have 100');
select is(t.quote(variadic array_fill(t.line('other 1'), '{101}')), 'CART_TOO_LARGE lines', 'and no more');
select is(
    t.quote(t.line('Small', 1, variadic array_fill(t.pick('Ham'), '{51}'))), 'CART_TOO_LARGE lines',
    'a line has at most 50 options'
);

create function t.first_message(line jsonb) returns text language plpgsql as $$
declare
    error text;
begin
    return t.priced(line);
exception when sqlstate 'PT422' then
    get stacked diagnostics error = pg_exception_hint;
    return error::jsonb #>> '{details,0,message}';
end;
$$;
select is(t.first_message(t.line('Cake')), 'It cannot be ordered now.', 'a problem has a sentence');
select set_config('request.headers', '{"vitrina-language": "ru"}', true);
select is(t.first_message(t.line('Cake')), 'Сейчас это заказать нельзя.', 'in the caller''s language');

select finish();
rollback;
