\ir ../../pricing/promotions.psql

select t.promote('Lunch', t.set_of(35000, t.slot(1, '{"Soup": 0}'), t.slot(1, '{"Tea": 0}')));
select t.promote('Feast', t.set_of(70000, t.slot(1, '{"Truffle": 0}')));
select t.place(jsonb_build_object(
    'lines',
    t.in_set(t.line('Soup'), 'Lunch', 0) || t.in_set(t.line('Tea'), 'Lunch', 1)
    || t.in_set(t.line('Truffle'), 'Feast', 0),
    'expected_total', 105000
));
select is(t.quoted(lines) -> 'total', '105000', 'an order''s lines, quoted again, keep their sets')
from api_guest.orders;

select t.only('Dinner', t.set_of(30000, t.slot(1, '{"Soup": 0}'), t.slot(1, '{"Tea": 0}')));
select is(t.quoted(lines) -> 'total', '110000', 'once their set has ended, they may fill another')
from api_guest.orders;

select finish();
rollback;
