\ir ../promotions.psql

select t.promote('Ten', '{"percent": 10, "min_total": 1}');
select t.promote('Sixty', '{"kind": "AMOUNT", "amount": 6000}');
select is(t.cuts(t.line('Pizza')), 'Sixty -6000 [6000]', 'of two that do not combine, the better applies');
select is(t.cuts(t.line('Pizza', 2)), 'Ten -10000 [10000]', 'whichever that is');

select t.promote('Sixty', '{"combines": true}');
select is(t.cuts(t.line('Pizza', 2)), 'Ten -10000 [10000]', 'both must be marked to combine');
select t.promote('Ten', '{"combines": true}');
select is(t.cuts(t.line('Pizza')), 'Ten -5000, Sixty -6000 [11000]', 'then the percent comes first');
select t.promote('Quarter', '{"percent": 25, "code": "QQ"}');
select is(
    t.cuts(t.line('Pizza'), '{"promo_code": "qq"}'), 'Quarter -12500 [12500]', 'one alone may beat them all'
);
select is(t.why('qq', lines => t.line('Soup')), 'BETTER_OFFER', 'and a code that loses says so');

select t.only('Pizzas', '{"percent": 20}' || t.dishes('Pizza'));
select t.promote('Dinner', '{"percent": 10}' || t.dishes('Pizza', 'Soup'));
select is(
    t.cuts(t.line('Pizza') || t.line('Soup')), 'Pizzas -10000, Dinner -3000 [10000, 3000]',
    'every price that the menu shows holds, and no dish is lowered twice'
);

select t.promote('Pair', t.set_of(80000, t.slot(2, '{"Pizza": 0, "Truffle": 0}')));
select t.promote('Lunch', t.set_of(
    60000, t.slot(1, '{"Pizza": 0, "Truffle": 0}'), t.slot(1, '{"Tea": 0}')
));
select is(
    t.quoted(
        t.in_set(t.line('Pizza', 2), 'Pair', 0) || t.in_set(t.line('Truffle'), 'Lunch', 0)
        || t.in_set(t.line('Tea'), 'Lunch', 1) || t.line('Soup')
    ) -> 'total',
    '167000', 'so does each set that the guest has put together'
);

select t.only('Free', '{"percent": 100, "combines": true}');
select t.promote('More', '{"kind": "AMOUNT", "amount": 100, "combines": true}');
select is(t.cuts(t.line('Tea')), 'Free -9000 [9000]', 'one that finds nothing left is not used');

select finish();
rollback;
