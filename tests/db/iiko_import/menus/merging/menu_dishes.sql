\ir ../../../support.psql

select t.restaurant();
create function t.pizza(extra jsonb default '{}', ham numeric default 60) returns jsonb language sql
as $$ select t.dish('Pizza', 500, array[t.group('Extras', 0, 2, array[t.modifier('Ham', ham)])], extra) $$;
-- Spoils the pizza while the soup changes its price.
create function t.spoil(extra jsonb) returns text[] language sql as $$
    select t.with_others(t.pizza(), t.dish('Soup', 100));
    select t.with_others(t.pizza(extra), t.dish('Soup', 110));
    select t.dish_state('Pizza') || t.dish_state('Soup');
$$;

select is(
    (t.with_others(t.pizza(), t.dish('Fork', 0), t.dish('Unpriced', null))).status,
    'SUCCEEDED_WITH_WARNINGS', 'a bad row is a warning, not a failure'
);
select is(t.dish_state('Fork'), '{OK 0.00}', 'zero is a price');
select is(t.dish_state('Unpriced'), '{}', 'a new dish with no price gets no row');
select results_eq(
    'select dish_id, code, message, source_fragment ->> ''name'' from iiko_import.import_issue',
    $$values (t.id('Unpriced'), 'NULL_PRICE', 'Dish "Unpriced" has no price.', 'Unpriced')$$,
    'but an issue that names its id and the cause'
);

select
    is(
        t.spoil(c.extra::jsonb), array['INVALID 500.00 ' || c.code, 'OK 110.00'],
        c.extra || ' costs only its own row, which keeps its last good price'
    )
from (
    values
    ('{"prices": [{"price": null}]}', 'NULL_PRICE'),
    ('{"prices": []}', 'NULL_PRICE'),
    ('{"prices": [{"price": -1}]}', 'NEGATIVE_PRICE'),
    ('{"prices": [{"price": "510"}]}', 'INVALID_PRICE'),
    ('{"prices": [{"price": 510.005}]}', 'INVALID_PRICE'),
    ('{"prices": [{"price": 1e10}]}', 'PRICE_TOO_LARGE'),
    ('{"prices": [{"price": 1}, {"price": 2}]}', 'PRICE_CONFLICT'),
    ('{"prices": 510}', 'WRONG_TYPE'),
    ('{"name": null}', 'MISSING_NAME'),
    ('{"name": " "}', 'MISSING_NAME'),
    ('{"name": "Piz\u2400za"}', 'NUL_CHARACTER'),
    ('{"name": ["Pizza"]}', 'WRONG_TYPE'),
    ('{"hidden": [null, "yes", null]}', 'WRONG_TYPE'),
    ('{"sizeId": "large"}', 'INVALID_UUID'),
    ('{"type": "COMBO"}', 'COMBO_SKIPPED')
) as c (extra, code);
select is(t.spoil('{"id": "7"}'), '{MISSING 500.00, OK 110.00}', 'a dish with a bad id is not known again');
select is(
    t.spoil('{"type": "HOLOGRAM", "weightUnit": "STONE", "novelty": [1]}'), '{OK 500.00, OK 110.00}',
    'unknown fields and values are ignored'
);
select is(
    t.spoil('{"prices": [{"price": 510.10000000000002}]}'), '{OK 510.10, OK 110.00}',
    'the noise of a double is no fraction of a kopeck'
);

select t.with_others(t.pizza());
select t.with_others(t.dish('Pizza', null, extra => '{"name": "Renamed"}'));
select is(t.links('Pizza'), '{Extras/Ham OK 60.00 0..2}', 'a bad dish leaves its occurrences as they were');
select t.pass('1 hour');
select t.import(t.others());
select results_eq(
    $$select name, state::text, now() - problem_since from iiko_import.dish where dish_id = t.id('Pizza')$$,
    $$values ('Pizza', 'MISSING', interval '1:00:01')$$,
    'and its name; a change of problem does not restart problem_since'
);
select is(
    (t.with_others(t.pizza(), t.dish('Tea', 5), t.dish('Fork', -1))).statistics -> 'dishes',
    '{"created": 1, "updated": 1, "unchanged": 9, "invalid": 1, "missing": 0}', 'a run counts what it did'
);
select is_empty(
    $$select 1 from iiko_import.dish where dish_id = t.id('Pizza') and problem_since is not null$$,
    'a dish that is back has no problem'
);

select is(
    t.issues(t.with_others(t.pizza(), t.pizza(), t.dish('Tea', 5), t.dish('Fork', 0))), '{}',
    'identical copies are no problem'
);
select is(t.dish_state('Pizza'), '{OK 500.00}', 'they merge');
select t.with_others(t.pizza(), t.dish('Pizza', 510));
select is(t.dish_state('Pizza'), '{INVALID 500.00 PRICE_CONFLICT}', 'copies that differ in price conflict');

select t.with_others(
    t.dish('Pie', 300, extra => jsonb_build_object('sizeId', t.id('small'))),
    t.dish('Pie', 400, extra => jsonb_build_object('sizeId', t.id('large'))),
    t.dish('Tart', 200, extra => jsonb_build_object('sizeId', t.id('large'), 'name', ' Pie ')),
    t.dish('Tart', null, extra => jsonb_build_object('sizeId', t.id('small')))
);
select is(t.dish_state('Pie'), '{OK 300.00, OK 400.00}', 'each size is a row, with or without a default');
select results_eq(
    $$select name, size_id from iiko_import.dish where dish_id = t.id('Tart')$$,
    $$values ('Pie', t.id('large'))$$,
    'names are trimmed and, like size ids, are no keys; an unpriced size costs no other'
);

select t.with_others(
    t.dish('Half', 1, extra => '{"hidden": [true, null, null]}'), t.dish('Half', 1),
    t.dish('Whole', 1, extra => '{"hidden": [true, null, null]}'),
    t.dish('Whole', 1, extra => '{"hidden": [false, false, true]}'),
    t.dish('Cola', 1, extra => '{"weight": 500, "weightUnit": "MILLILITER"}'),
    t.dish('Fee', 1, extra => '{"weight": 0, "id": "e1760b71-664d-7654-0185-e604292f81a0"}')
);
select results_eq(
    $$select name, is_hidden from iiko_import.dish where name in ('Half', 'Whole') order by 1$$,
    $$values ('Half', false), ('Whole', true)$$, 'a dish is hidden only if every placement of it is'
);
select results_eq(
    $$select source_data -> 'weight' from iiko_import.dish where name in ('Cola', 'Fee') order by name$$,
    $$values ('{"value": 500, "unit": "MILLILITER"}'::jsonb), ('null')$$,
    'a weight keeps its unit, zero is no weight, and an id need not follow RFC 4122'
);

select is(iiko_import.json_text('"Ча\u0438\u0306"'), 'Чай', 'a letter and its accent become one letter');

select finish();
rollback;
