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

select finish();
rollback;
