\ir ../promotions.psql
\ir ../halves/halves.psql
\ir ../weights.psql

select t.publish(array[
    t.splittable('Plain', 400), t.splittable('Rich', 800), t.weighed('Kebab', 1600), t.dish('Tea', 90)
] || t.others());
select t.settle();

create function t.half_and_half() returns jsonb language sql
return jsonb_build_array(t.halves(t.part('Plain', 'Thick'), t.part('Rich')));

create function t.skewer() returns jsonb language sql
return jsonb_build_array(jsonb_build_object('variant_id', t.v('Kebab'), 'quantity', 0.3));

select t.only('Cheap', '{"percent": 50}' || t.dishes('Plain'));
select is(t.cuts(t.half_and_half()), '[0]', 'a half does not bring its promotion to the other');
select t.promote('Cheap', t.dishes('Plain', 'Rich'));
select is(t.cuts(t.half_and_half()), 'Cheap -30000 [30000]', 'halves are lowered if both are chosen');

select t.only('Kilo', '{"kind": "AMOUNT", "amount": 10001}' || t.dishes('Kebab'));
select is(t.cuts(t.skewer()), 'Kilo -3000 [3000]', 'an amount off a weighed dish is for a kilogram');
select is(t.variant('Kebab') #> '{lowered,price_per_100}', '15000', 'as the menu shows it');

select t.only('Set', t.set_of(100, t.slot(1, '{"Plain": 0, "Rich": 0, "Kebab": 0}')));
select is(t.cuts(t.half_and_half() || t.skewer()), '[0, 0]', 'neither fills a set');

select t.only('Second', '{"kind": "NTH_ITEM", "nth": 2, "percent": 50}' || t.dishes('Plain', 'Tea', 'Kebab'));
select is(
    t.cuts(t.half_and_half() || t.line('Kebab', 2) || t.line('Tea')), '[0, 0, 0]',
    'kilograms are not counted as pieces, nor are halves of which one is chosen'
);
select t.promote('Second', t.dishes('Plain', 'Rich', 'Tea'));
select is(
    t.cuts(t.half_and_half() || t.line('Tea')), 'Second -4500 [0, 4500]', 'two chosen halves are one piece'
);

select t.only('Gift', jsonb_build_object(
    'kind', 'GIFT', 'code', 'GIFT', 'gift_variant_ids', array[t.v('Plain'), t.v('Kebab'), t.v('Tea')]
));
select is(
    t.cuts(t.half_and_half() || t.skewer(), '{"promo_code": "GIFT"}'), '[0, 0]', 'neither is given as a gift'
);
select t.promote('Gift', t.dishes('Rich'));
select is(
    t.quoted(t.half_and_half(), '{"promo_code": "GIFT"}') -> 'gifts', '[]',
    'one chosen half is offered no gift, since it would not be free'
);
select is(t.why('GIFT', lines => t.half_and_half()), 'NO_DISHES', 'and the code says so');
select t.promote('Gift', t.dishes('Kebab'));
select is(
    t.cuts(t.skewer() || t.line('Tea'), '{"promo_code": "GIFT"}'), 'Gift -9000 [0, 9000]',
    'a weighed dish earns one'
);

select set_config('vitrina.scope', 'all', true);
select is(
    ordering.try_promotions(jsonb_populate_record(null::ordering.try_fields, jsonb_build_object(
        'restaurant_id', t.restaurant_id(),
        'lines', array[t.halves(t.part('Plain', 'Ham'), t.part('Rich', 'Onion')), t.part('Plain', 'Thin')]
    )), '{}') #>> '{quote,total}',
    (20000 + 3000 + 40000 + 1000 + 41001)::text,
    'staff try halves and toppings, and the dough that they leave out is the cheapest'
);
select is(
    ordering.list_dish_choices(t.restaurant_id(), t.v('Plain')) -> 'half_ids',
    jsonb_build_array(least(t.v('Plain'), t.v('Rich')), greatest(t.v('Plain'), t.v('Rich'))),
    'they are told which dishes can be the second half'
);

select finish();
rollback;
