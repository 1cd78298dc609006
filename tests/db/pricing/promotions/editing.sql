\ir ../promotions.psql

select throws_ok(format('select t.promote(%L, %L)', 'Bad', x.fields), 'PT422', x.error, x.fields)
from (
    values
    ('{}', 'REQUIRED percent'),
    ('{"percent": 0}', 'INVALID_VALUE percent'),
    ('{"percent": 100.5}', 'INVALID_VALUE percent'),
    ('{"percent": "NaN"}', 'INVALID_VALUE percent'),
    ('{"percent": 5, "name": " "}', 'REQUIRED name'),
    ('{"percent": 5, "amount": 100}', 'INVALID_VALUE amount'),
    ('{"percent": 5, "kind": "CASHBACK"}', 'INVALID_VALUE kind'),
    ('{"percent": 5, "colour": "red"}', 'UNKNOWN_FIELD colour'),
    ('{"percent": 5, "code": "-"}', 'INVALID_VALUE code'),
    ('{"percent": 5, "product_ids": [999999]}', 'NOT_FOUND product_ids'),
    ('{"percent": 5, "cities": ["Atlantis"]}', 'INVALID_VALUE cities'),
    ('{"percent": 5, "starts_at": "2030-02-01", "ends_at": "2030-01-01"}', 'INVALID_VALUE ends_at'),
    ('{"percent": 5, "uses_per_guest": 0}', 'INVALID_VALUE uses_per_guest'),
    ('{"kind": "AMOUNT", "amount": -1}', 'INVALID_VALUE amount'),
    ('{"kind": "AMOUNT", "amount": 10.5}', 'INVALID_VALUE amount'),
    ('{"kind": "GIFT", "gift_variant_ids": []}', 'REQUIRED gift_variant_ids'),
    ('{"kind": "SET", "price": 1, "slots": {}}', 'INVALID_VALUE slots'),
    ('{"kind": "SET", "price": 1, "slots": [5]}', 'INVALID_VALUE slots.0.name'),
    (
        '{"kind": "SET", "price": 1, "slots": [{"name": "A", "choices": [5]}]}',
        'INVALID_VALUE slots.0.choices'
    ),
    (
        '{"kind": "SET", "price": 1, "slots": [{"name": "A", "choices": [{"variant_id": 999999}]}]}',
        'NOT_FOUND slots.0.choices'
    )
) as x (fields, error);

select t.promote('P', '{"kind": " percent ", "percent": "12,5 %"}');
select is(t.cuts(t.line('Pizza')), 'P -6250 [6250]', 'a percent is read as people type it');
select t.promote('P', '{"kind": "AMOUNT", "amount": 100}');
select is((select percent from pricing.promotion), null, 'another kind drops what the last one had');
select throws_ok(
    $$select pricing.save_promotion(t.promo('P'), 0, '{}')$$, 'PT409', 'STALE_VERSION version',
    'an edit names its version'
);

-- From here on, the franchisee of another restaurant acts.
select t.restaurant('other', 'other chain');
select set_config('vitrina.scope', franchisee_id::text, true) from pricing.place
where id = t.restaurant_id('other');
select
    throws_ok(
        $$select t.promote('P', '{"amount": 5}')$$, 'PT403', 'FORBIDDEN', 'it cannot change the chain''s'
    );
select t.promote('Theirs', '{"percent": 50}');
select is(t.cuts(t.line('Pizza')), 'P -100 [100]', 'its own promotion stays in its restaurants');
select throws_ok(
    $$select t.promote('Theirs', jsonb_build_object('restaurant_ids', array[t.restaurant_id()]))$$,
    'PT422', 'NOT_FOUND restaurant_ids', 'and can name no others'
);

select finish();
rollback;
