\ir orders.psql

select t.configure('{"is_enabled": true}');
select t.terms();
select t.restaurant('north');
select t.twice('north', t.pizza(), t.dish('Soup', 300), t.dish('Tea', 90));
select t.twice(place, t.pizza()) from unnest('{centre,north}'::text[]) as place;

create function t.reject(lines jsonb, code text, words text) returns text language sql as $$
    select t.place(jsonb_build_object(
        'lines', lines, 'expected_total', t.price_cart(t.restaurant_id(), lines) -> 'total'
    ));
    select t.step(t.error('TIMEOUT'));
    select t.step(t.listed(code, words));
    select t.settle();
    select t.state();
$$;

create function t.on_sale(place text default 'centre') returns text[] language sql
return array(
    select n from unnest('{Pizza,Soup,Tea}'::text[]) as n
    where t.variant(n, place) -> 'available' = 'true'
);

create view t.rejection as
select subject from catalog.binding_incident
where type = 'ORDER_REJECTED' and status = 'OPEN';

select is(t.reject(t.line('Soup'), 'InvalidPhone', 'Bad phone'), 'FAILED REJECTED');
select is(t.on_sale(), '{Pizza,Soup,Tea}', 'a refusal that is not about a dish leaves it on sale');

select is(
    t.reject(t.line('Pizza') || t.line('Soup') || t.line('Tea'), 'Common', t.id('Soup') || ' is inactive'),
    'FAILED DISH_UNAVAILABLE'
);
select is(t.on_sale(), '{Pizza,Tea}', 'the last-good dish that iiko names goes off sale at once');
select is(t.variant('Soup') -> 'available', 'false', 'greyed, as after a stop');
select is(t.on_sale('north'), '{Pizza,Soup,Tea}', 'in that restaurant only');
select results_eq(
    'table t.rejection', '{Soup}'::text[], 'with an incident, though its loss already had one'
);
select results_eq(
    $$select e.code from catalog.product p, storefront.explain(p.id, t.restaurant_id()) e
      where p.name = 'Soup'$$,
    '{REJECTED_BY_IIKO}'::text[], 'and a reason'
);

select t.reject(t.line('Pizza') || t.line('Tea'), 'ProductNotFound', '');
select is(t.on_sale(), '{Pizza}', 'when iiko names none, those that it no longer lists go');

select t.twice('centre', t.pizza(), t.dish('Soup', 300));
select is(t.on_sale(), '{Pizza,Soup}', 'a dish that is back in iiko is back on sale');
select results_eq('table t.rejection', '{Tea}'::text[], 'and its incident closes');

select t.reject(t.line('Soup'), 'Common', 'Product “Soup” is out of stock');
select t.twice('centre', t.pizza());
select is(t.on_sale(), '{Pizza,Soup}', 'neither an old rejection nor a stop counts against its next loss');

select t.twice('centre', t.pizza(), t.dish('Soup', 300));
select t.reject(t.line('Soup'), 'Common', 'Блюдо Soup удалено');
select is(t.on_sale(), '{Pizza,Soup}', 'a current dish is left to the import');
select t.with_others(t.pizza());
select is(t.on_sale(), '{Pizza}', 'which finds it gone, and does not sell it from its last good state');

select t.twice(
    'centre', t.dish('Pizza', 500, array[t.group('Extras', 0, 3, array[t.modifier('Cheese', -1)])])
);
select is(t.choices('Pizza'), '{"Extras 0..3: Cheese 6050 0..3"}');
select t.reject(t.line('Pizza', 1, 1), 'Common', t.id('Cheese') || ' in “Pizza” is excluded from menu');
select is(t.choices('Pizza'), '{"Extras 0..3: Cheese 6050 0..3 off"}', 'a last-good option goes likewise');
select is(t.on_sale(), '{Pizza}', 'and its dish stays');
select set_eq('table t.rejection', '{Soup,Tea,Cheese}'::text[]);

select finish();
rollback;
