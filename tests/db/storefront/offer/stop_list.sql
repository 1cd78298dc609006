\ir ../../support.psql

select t.restaurant();
select t.restaurant('north');
create function t.pie(size text, filling numeric) returns jsonb language sql as $$
    select t.dish('Pie', 100, array[t.group('Extras', 0, 5, array[t.modifier('Jam', filling)])],
        jsonb_build_object('sizeId', t.id(size), 'sizeName', size))
$$;
select t.publish(array[t.pie('small', 10), t.pie('large', 20), t.dish('Tea', 50)]);
select t.import(array[t.dish('Tea', 50)], 'north');
select t.settle();

select is(t.choices('large'), '{"Extras 0..5: Jam 2000 0..5"}', 'a modifier has its size''s price');

update iiko_import.imported_dish set price = 1;
select t.stop('{"Tea": 0}');
select is(t.variant('Tea') -> 'available', 'false', 'a stopped dish is greyed out');
select is(t.variant('Tea', 'north') -> 'available', 'true', 'in that restaurant only');
select is(t.variant('Tea') -> 'price', '5000', 'from the prices that are already rendered');

select t.stop('{"Tea": 0.5, "Jam": 0.9}');
select is(t.variant('Tea') -> 'available', 'false', 'so is one of which no whole unit is left');
select is(t.choices('small'), '{"Extras 0..5: Jam 1000 0..5 off"}', 'and such an option');

select t.stop('{"Tea": 3.5, "Jam": 2}');
select ok(t.variant('Tea') @> '{"available": true, "max_quantity": 3}', 'a balance caps a dish');
select is(t.choices('small'), '{"Extras 0..5: Jam 1000 0..2"}', 'and an option');

select t.stop('{"Pie": -1, "Jam": 0}', 'small');
select is(t.variant('small') -> 'available', 'false', 'a stop with a size stops that size');
select is(t.choices('small'), '{"Extras 0..5: Jam 1000 0..5 off"}', 'of a modifier too');
select is(t.variant('large') -> 'available', 'true', 'and no other');
select is(t.choices('large'), '{"Extras 0..5: Jam 2000 0..5"}', 'of a modifier either');

select t.stop('{"Pie": 0}');
select is(
    jsonb_path_query_array(t.menu(), '$.products[0].variants[*].available'), '[false, false]',
    'a stop without a size stops all'
);

select t.stop('{"Tea": 0, "Jam": 0}');
select platform.set_setting('stoplist_behaviour', 'hidden');
select is(jsonb_path_query_array(t.menu(), '$.products[*].name'), '["Pie"]', 'or it can be hidden');
select is(jsonb_array_length(t.menu() #> '{categories,0,grid}'), 1, 'from its grid too');
select ok(t.menu() -> 'options' = '[]' and t.menu() -> 'option_sets' = '[]', 'and so can an option');

select t.stop('{}');
select is(t.variant('Tea') -> 'available', 'true', 'a lifted stop puts it back');

select finish();
rollback;
