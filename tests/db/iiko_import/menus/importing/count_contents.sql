\ir ../../../support.psql

create function t.topped(name text, price numeric) returns jsonb language sql
return t.dish(name, price, array[
    t.group('Extras', 0, 2, array[t.modifier('Ham', 60), t.modifier('Egg', 30)]),
    t.group('Dips', 0, 1, array[t.modifier('Garlic', 20)])
]);

select t.restaurant();
select t.with_others(t.topped('Pizza', 500), t.topped('Calzone', 400));
select is(
    (t.with_others(
        t.topped('Pizza', 510), t.topped('Calzone', 400) || '{"description": "Folded"}',
        t.dish('Tea', 90, extra => '{"category": {"name": "Drinks"}}'), t.dish('Unpriced', null)
    )).statistics - '{dishes,modifiers,links,issues,payload_bytes}'::text[],
    '{"categories": 2, "groups": 2, "prices": {"created": 1, "updated": 1, "unchanged": 10}}',
    'a run counts its categories and groups, and the prices that changed'
);

select finish();
rollback;
