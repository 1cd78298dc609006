\ir ../../../support.psql

select t.restaurant();
create function t.topped(name text, variadic modifiers jsonb[]) returns jsonb language sql
as $$ select t.dish(name, 500, array[t.group('Extras', 0, 2, modifiers)]) $$;
create function t.sized(size text, dish jsonb) returns jsonb language sql
as $$ select dish || jsonb_build_object('sizeId', t.id(size)) $$;
create function t.ham() returns text language sql
as $$ select state || ' ' || price from iiko_import.imported_modifier where modifier_id = t.id('Ham') $$;
-- Spoils the ham while the egg changes its price.
create function t.spoil(extra jsonb) returns text[] language sql as $$
    select t.with_others(t.topped('Pizza', t.modifier('Egg', 10), t.modifier('Ham', 60)));
    select t.with_others(t.topped('Pizza', t.modifier('Egg', 11), t.modifier('Ham', 60, extra)));
    select t.links('Pizza') || t.dish_state('Pizza')
        || t.issues((select r from iiko_import.import_run r order by r.id desc limit 1));
$$;

select
    is(
        t.spoil(c.extra::jsonb),
        array[
            'Extras/Egg OK 11.00 0..2', 'Extras/Ham INVALID 60.00 0..2', 'OK 500.00', 'MODIFIER ' || c.code
        ],
        c.extra || ' costs only that modifier'
    )
from (
    values
    ('{"prices": []}', 'NULL_PRICE'),
    ('{"prices": [{"price": -5}]}', 'NEGATIVE_PRICE'),
    ('{"prices": [{"price": true}]}', 'INVALID_PRICE'),
    ('{"name": ""}', 'MISSING_NAME'),
    ('{"dangling": true}', 'DANGLING_MODIFIER'),
    ('{"hidden": 1}', 'WRONG_TYPE'),
    ('{"limits": {"min": 1e6}}', 'INVALID_LIMITS'),
    ('{"limits": [1]}', 'INVALID_LIMITS')
) as c (extra, code);

select t.with_others(t.topped('Pizza', t.modifier('Ham', 60)), t.topped('Pie', t.modifier('Ham', 60)));
select is(
    t.issues(t.with_others(t.topped('Pizza', t.modifier('Ham', 35)), t.topped('Pie', t.modifier('Ham', 70)))),
    '{MODIFIER PRICE_CONFLICT}', 'two prices for one modifier are a conflict'
);
select is(t.ham(), 'INVALID 60.00', 'and neither is picked');
select t.with_others(t.topped('Pizza', t.modifier('Ham', 70)), t.topped('Pie', t.modifier('Ham', null)));
select is(
    array[t.ham()] || t.links('Pie'), '{OK 70.00, Extras/Ham INVALID 70.00 0..2}',
    'a bad price on one dish costs that occurrence only'
);
select t.with_others(t.topped('Pizza', t.modifier('Ham', 70)), t.dish('Pie', 500));
select is(t.links('Pie'), '{Extras/Ham MISSING 70.00 0..2}', 'an occurrence goes missing by itself');
select t.with_others(t.dish('Pizza', 500), t.dish('Pie', 500));
select is(t.ham(), 'MISSING 70.00', 'and a modifier with its last link');

select t.with_others(
    t.sized('18', t.topped('Small set', t.modifier('Cake', 1226))),
    t.sized('24', t.topped('Large set', t.modifier('Cake', 1710))),
    t.dish('Cake', 1800)
);
select is(
    t.links('Small set') || t.links('Large set'),
    '{Extras/Cake OK 1226.00 0..2, Extras/Cake OK 1710.00 0..2}', 'a real size has its own price'
);
select is(t.dish_state('Cake'), '{OK 1800.00}', 'an id may be both a modifier and a dish');

select
    t.with_others(t.sized(s.size, t.topped(s.size, t.modifier('Rim', 0, jsonb_build_object('prices', array[
        '{"price": 40}', jsonb_build_object('sizeId', t.id('35'), 'price', 90)
    ])))))
from (values ('30'), ('35')) as s (size);
select is(
    t.links('30') || t.links('35'), '{Extras/Rim OK 40.00 0..2, Extras/Rim OK 90.00 0..2}',
    'in a list of prices, the one without a size serves the sizes not named'
);

select is(t.issues(t.import(t.others() || t.dish('Mash', 90, array[
    t.group('By group', 1, 3, array[t.modifier('Oil', 5, '{"limits": {"min": 0, "max": 0}}')]),
    t.group('By child', 0, 0, array[
        t.modifier('Oil', 5, '{"limits": {"min": 1, "max": 4}}'), t.modifier('Dill', 5)
    ], '{"childLimits": true, "id": null}'),
    t.group('By nobody', 0, 0, array[t.modifier('Salt', 0, '{"limits": {"max": 2}}')]),
    t.group('Free', 0, 0, array[t.modifier('Dill', 5)], '{"limits": {"max": 5, "free": 2}}')
]))) @> '{MODIFIER NO_LIMITS}', true, 'a link whose effective limits are all zero is an issue');
select is(
    t.links('Mash'), '{By child/Oil OK 5.00 1..4, By group/Oil OK 5.00 0..3, Free/Dill OK 5.00 0..5}',
    'a group''s limits govern unless it says otherwise; a modifier may sit in two groups, one without an id'
);
select results_eq(
    $$select group_min_quantity::int, group_max_quantity::int, group_free_quantity::int
    from iiko_import.dish_modifier where dish_id = t.id('Mash') order by group_name$$,
    'values (0, 0, 0), (1, 3, 0), (0, 5, 2)', 'the group''s own limits are kept on the occurrence'
);

select finish();
rollback;
