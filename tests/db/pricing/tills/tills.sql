\ir ../promotions.psql

create function t.till() returns text language sql
return (select s.state from pricing.discount_state as s) || ' ' || t.cuts(t.line('Pizza'));

select t.promote('Ten', '{"percent": 10}');
select t.promote('Coded', '{"percent": 5, "code": "CODE"}');
select is(t.till(), 'READY Ten -5000 [5000]', 'one discount of any sum needs no set-up');

select t.discounts('[]', 'TIMEOUT');
select is(t.till(), 'READY Ten -5000 [5000]', 'a passing failure changes nothing');

select t.discounts(
    t.entries('{Old}', '{"mode": "FlexibleSum", "isDeleted": true}')
    || t.entries('{Happy hour}', '{"mode": "FlexibleSum", "isAutomatic": true}')
    || t.entries('{Drinks}', '{"mode": "FlexibleSum", "isCategorisedDiscount": true}')
    || t.entries('{Staff}', '{"mode": "Percent"}') || '[null, 5]'
);
select is(t.till(), 'MISSING [0]', 'without a fit discount there is no promotion');
select is(t.why('CODE'), 'NO_DISCOUNT_TYPE', 'a code says so');
select is(t.variant('Pizza') -> 'lowered', null, 'the menu shows no lowered price');
select alike((select message from ordering.problem), '%FlexibleSum%', 'and staff are told what to create');

select t.discounts(t.entries('{Site,Apology}', '{"mode": "FlexibleSum", "minOrderSum": 400}'));
select is(t.till(), 'NOT_CHOSEN [0]', 'of several, none is guessed');
select pricing.choose_discount_type(t.restaurant_id(), t.id('Site'));
select is(t.till(), 'READY Ten -5000 [5000]', 'until staff choose');
select is(t.cuts(t.line('Soup')), '[0]', 'below its own minimum, the till would ignore it');

select t.discounts('[]', 'NO_ACCESS');
select is(t.till(), 'REFUSED [0]', 'a key that may not list them leaves none');

select finish();
rollback;
