\ir ../../../support.psql

select t.restaurant();

select t.with_others(t.dish('Tea', 50), t.dish('Bun', 30));
select t.with_others(
    t.dish('Tea', 10, extra => '{"hidden": [true, null, null]}'), t.dish('Tea', 55),
    t.dish('Bun', null, extra => '{"hidden": [true, null, null]}'),
    t.dish('Wok', 1), t.dish('Wok', 1, array[t.group('Noodles', 1, 1, array[t.modifier('Udon', 0)])])
);
select is(t.dish_state('Tea'), '{OK 55.00}', 'a hidden copy has no say in the price');
select results_eq(
    $$select is_hidden from iiko_import.dish where name = 'Bun'$$, array[true],
    'hiding holds for a dish that lost its price too'
);
select is(t.links('Wok'), '{Noodles/Udon OK 0.00 0..1}', 'the copy that demands a choice is kept');

select finish();
rollback;
