\ir ../../support.psql

select t.restaurant();
create function t.drinks() returns jsonb[] language sql
as $$ select array[t.modifier('Cola', 90), t.modifier('Tea', 50)] $$;
create function t.limited(name text, price numeric, limits jsonb) returns jsonb language sql
as $$ select t.modifier(name, price, jsonb_build_object('limits', limits)) $$;

select t.publish(array[
    t.dish('One', 0, array[t.group('Drink', 1, 1, t.drinks())]),
    t.dish('Two', 100, array[t.group('Drink', 2, 2, t.drinks())]),
    t.dish('One free', 0, array[
        t.group('Drink', 0, 0, t.drinks(), '{"limits": {"min": 2, "max": 3, "free": 1}}')
    ]),
    t.dish('Different', 0, array[t.group('Drink', 2, 2, array[
        t.limited('Cola', 90, '{"max": 1}'), t.limited('Tea', 50, '{"max": 1}')
    ], '{"childLimits": true}')]),
    t.dish('Boxed', 100, array[t.group('Extras', 0, 0, array[
        t.limited('Box', 20, '{"min": 2, "max": 2, "free": 1}'), t.limited('Tea', 50, '{"max": 3}')
    ], '{"childLimits": true, "id": null}')]),
    t.dish('Optional', 100, array[t.group('Drink', 0, 1, t.drinks())]),
    t.dish('Unpriced', 100, array[t.group('Base', 1, 1, array[t.modifier('Rye', null)])])
]);

-- The checklist would keep it a draft.
update catalog.product set status = 'PUBLISHED'
where slug = 'unpriced';

create view t.offer as
select
    v ->> 'name' as name,
    (v -> 'from_price')::int as from_price,
    (v -> 'available')::boolean as available
from jsonb_path_query(t.menu(), '$.products[*].variants[*]') as v;

select results_eq('table t.offer', $$values
    ('One', 5000, true), ('Two', 20000, true), ('One free', 5000, true), ('Different', 14000, true),
    ('Boxed', 12000, true), ('Optional', 10000, true), ('Unpriced', 10000, false)
$$, 'from_price adds the cheapest way to fill the required groups');

select is(
    t.choices('Boxed'), '{"Extras 0..5: Box 2000 2..2, Tea 5000 0..3"}',
    'a group without a maximum allows what its options do'
);

select t.stop('{"Tea": 0, "Box": 1}');
select results_eq('table t.offer', $$values
    ('One', 9000, true), ('Two', 28000, true), ('One free', 9000, true), ('Different', 14000, false),
    ('Boxed', 12000, false), ('Optional', 10000, true), ('Unpriced', 10000, false)
$$, 'a stopped option is no way to fill a group');

select t.stop('{"Tea": 1, "Cola": 0}');
select results_eq(
    $$select name from t.offer where available$$, $$values ('One'), ('Boxed'), ('Optional')$$,
    'nor is a balance too small for it'
);

select t.stop('{}');
update catalog.option set enabled = false
where name in ('Tea', 'Cola');
select results_eq(
    $$select name from t.offer where available$$, $$values ('Boxed'), ('Optional')$$,
    'nor an option that is not offered'
);

select t.restaurant('north');
select t.publish(t.others() || t.dish('Lunch', 500, array[t.group('Parts', 0, 0, array[
    t.modifier('Box', null, '{"limits": {"min": 1, "max": 1}}'),
    t.modifier('Napkin', 0, '{"limits": {"max": 1}}')
], '{"childLimits": true}')]), 'north');
select is(
    t.variant('Lunch', 'north') -> 'available', 'false',
    'a mandatory modifier that could never be imported makes its dish unavailable'
);

select finish();
rollback;
