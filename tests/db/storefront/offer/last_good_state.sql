\ir ../../support.psql

select t.restaurant();
create function t.pizza(variadic groups jsonb[]) returns jsonb[] language sql
as $$ select t.dish('Pizza', 500, groups) || t.others() $$;
create function t.base() returns jsonb language sql
as $$ select t.group('Base', 1, 1, array[t.modifier('Thin', 0)]) $$;
create function t.extras(ham numeric default 60) returns jsonb language sql
as $$ select t.group('Extras', 0, 2, array[t.modifier('Ham', ham)]) $$;
create function t.wait(gap interval) returns void language sql
as $$ select t.settle(); select t.pass(gap); select platform.broadcast('tick') $$;

select t.publish(t.pizza(t.base(), t.extras()));

select t.import(t.others());
select t.wait('71 hours');
select ok(t.variant('Pizza') @> '{"price": 50000, "available": true}', 'a missing dish keeps selling');
select is(cardinality(t.choices('Pizza')), 2, 'with its options');
select t.wait('1 hour');
select is(t.variant('Pizza') -> 'available', 'false', 'until the clock says three days');
select t.import(t.pizza(t.base(), t.extras()));
select is(t.variant('Pizza') -> 'available', 'true', 'and recovers by itself');

select t.import(t.dish('Pizza', null) || t.others());
select t.wait('29 minutes');
select ok(t.variant('Pizza') @> '{"price": 50000, "available": true}', 'a null price keeps the last one');
select t.wait('1 minute');
select is(t.variant('Pizza') -> 'available', 'false', 'for half an hour');
select t.import(t.others());
select is(t.variant('Pizza') -> 'available', 'false', 'going missing then does not bring it back');
select platform.set_setting('hide_after_null_price', '2 days');
select is(t.variant('Pizza') -> 'available', 'true', 'a new limit is in force at once');

select t.import(t.pizza(t.base(), t.extras(-1)));
select is((t.choices('Pizza'))[2], 'Extras 0..2: Ham 6000 0..2', 'a bad modifier keeps its last price');
select t.wait('3 days');
select is((t.choices('Pizza'))[2], 'Extras 0..2: Ham 6000 0..2 off', 'and goes off sale in its turn');

select t.import(t.pizza(t.base(), t.extras()));
select t.import(t.pizza(t.extras()));
select is(
    t.choices('Pizza'), '{"Base 0..1: Thin 0 0..1", "Extras 0..2: Ham 6000 0..2"}',
    'a modifier taken off a dish is still offered, but its group is no longer required'
);
select t.import(t.pizza(t.extras()));
select is(t.choices('Pizza'), '{"Extras 0..2: Ham 6000 0..2"}', 'a second import, unchanged, ends that');

select t.import(t.pizza(t.base(), t.extras()));
select t.import(t.pizza(t.base()));
select t.wait('29 minutes');
select is(cardinality(t.choices('Pizza')), 2, 'with no further import grace lasts');
select t.wait('1 minute');
select is(t.choices('Pizza'), '{"Base 1..1: Thin 0 0..1"}', 'for 30 minutes');

select t.import(t.pizza(t.extras()));
select t.import(t.pizza(t.group('Meat', 0, 1, array[t.modifier('Ham', 60)])));
select is(t.choices('Pizza'), '{"Meat 0..1: Ham 6000 0..1"}', 'a moved modifier has no grace');

select results_eq(
    $$select count(*) from catalog.product where status = 'PUBLISHED'$$, 'values (10::bigint)',
    'and through all this nothing curated was lost'
);

select finish();
rollback;
