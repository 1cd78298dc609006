\ir ../../../support.psql

select t.restaurant();

create function t.pizza(name text, price numeric, ham int, egg int) returns jsonb language sql
return t.dish(name, price, array[t.group('Extras', 0, 9, array[
    t.modifier('Egg', 30, jsonb_build_object('limits', jsonb_build_object('max', egg))),
    t.modifier('Ham', 60, jsonb_build_object('limits', jsonb_build_object('max', ham)))
], '{"childLimits": true}')]);

select t.import(array[t.pizza('Pizza', 500, 1, 2)]);
select t.import(array[t.pizza('Pizza', 500, 2, 1)]);
select is(
    t.links('Pizza'), '{"Extras/Egg OK 30.00 0..1","Extras/Ham OK 60.00 0..2"}',
    'two links that trade their limits have changed'
);

update iiko_import.imported_dish_modifier set max_quantity = 7;
select is(
    (t.import(array[t.pizza('Pizza', 510, 2, 1)])).statistics -> 'links',
    '{"created": 0, "updated": 0, "unchanged": 2, "invalid": 0, "missing": 0}',
    'links that iiko gives as before are counted, and not compared'
);

update iiko_import.menu_state set applied_at = now() - interval '3 days';
select t.import(array[t.pizza('Pizza', 520, 2, 1)]);
select is(
    t.links('Pizza'), '{"Extras/Egg OK 30.00 0..1","Extras/Ham OK 60.00 0..2"}',
    'but the nightly pass compares them all, even in a reply that has changed'
);

select t.import(array_agg(t.pizza(format('%s %s', a, b), 1, a, b)) || t.pizza('Pizza', 510, 2, 1))
from generate_series(1, 5) as a, generate_series(1, 5) as b;
select is(
    (select count(distinct fingerprint) from iiko_import.modifier_fingerprint), 25::bigint,
    'dishes share a fingerprint only if each of their links is the same'
);

create function t.soup(bread numeric) returns jsonb language sql
return t.dish('Soup', 300, array[
    t.group('Sides', 0, 1, array[t.modifier('Bread', 10, jsonb_build_object('weight', bread))])
]);

select t.restaurant('north');
select t.import(array[t.soup(-40)], place => 'north');
select t.import(array[t.soup(40)], place => 'north');
select is(
    (
        select source_data from iiko_import.imported_dish_modifier
        where source_name = 'Bread'
    ),
    '{"weight": 40}', 'a weight that loses its minus has changed, though a number''s hash has no sign'
);

select finish();
rollback;
