\ir ../../pricing/promotions.psql

create function t.card() returns jsonb language sql
return (t.menu() #> '{sets,0}') - '{id,name,description,slots,conditions}'::text[];

create table t.before as select t.menu() as menu;
select t.promote('Coded', '{"percent": 50, "code": "CODE"}');
select t.promote('Big', '{"percent": 50, "min_total": 1}');
select t.promote('Order', '{"kind": "AMOUNT", "amount": 100}');
select t.promote('Few', '{"percent": 50, "max_uses": 9}');
select is(t.menu(), (select menu from t.before), 'what needs a condition leaves the menu as it was');

select t.only('Ten', '{"percent": 10}');
select t.promote('Off', '{"kind": "AMOUNT", "amount": 7000}' || t.dishes('Pizza'));
select is(
    t.variant('Pizza') -> 'lowered', '{"name": "Off", "price": 43000, "from_price": 43000}',
    'a variant shows the lowest of its prices'
);
select is(t.variant('Pizza') -> 'price', '50000', 'beside iiko''s own');
select is(
    t.variant('Bun') #> '{lowered,price}', t.quoted(t.line('Bun')) -> 'total', 'which is what a quote asks'
);
select
    is(
        t.product_page('pizza') #> '{product,variants,0,lowered,price}',
        '43000',
        'a product''s page has it too'
    );

select t.only('Ten', jsonb_build_object('enabled', true, 'starts_at', now() + interval '1 hour'));
select is(t.variant('Pizza') -> 'lowered', null, 'a price is not lowered before its time');
select is(
    (select changes_at from storefront.menu_snapshot),
    now() + interval '1 hour',
    'and the menu knows when it is'
);

select t.only('Set', '{"max_uses": 1}' || t.set_of(
    100000, t.slot(2, '{"Pizza": 0, "Truffle": 20000}'), t.slot(1, '{"Tea": 0}')
));
select is(
    t.card(),
    '{"price": 100000, "from_price": 100000, "available": true, "min_saving": 9000, "max_saving": 29000}',
    'a set has a card with its saving'
);

create function t.set_saving() returns jsonb language sql
return t.quoted(
    t.in_set(t.line('Pizza', 2), 'Set', 0) || t.in_set(t.line('Tea'), 'Set', 1), '{"is_partial": true}'
) -> 'set_saving';

select is(t.set_saving(), '9000', 'and so has a quote of its dishes');
select t.promote('Off', '{"enabled": true, "amount": 2000}');
select is(
    array[t.card() -> 'min_saving', t.card() -> 'max_saving', t.set_saving()], '{5000,29000,5000}',
    'both count from a lowered price'
);
select t.promote('Off', '{"amount": 7000}');
select is(
    array[t.card() -> 'min_saving', t.set_saving()], '{0,0}',
    'and claim nothing for dishes that cost less apart'
);
select t.promote('Off', '{"enabled": false}');

select t.stop('{"Pizza": 0}');
select is(
    t.card(),
    '{"price": 100000, "from_price": 140000, "available": true, "min_saving": 29000, "max_saving": 29000}',
    'the card follows stops'
);
select t.stop('{"Tea": 0}');
select is(t.card() -> 'available', 'false', 'and is not available while a slot has nothing on sale');
select t.stop('{}');
select t.promote('Set', '{"price": 129000}');
select is(t.card(), null, 'where it would save nothing, it has no card');

select t.promote('Set', '{"price": 100000}');
select t.settle();
select t.place(jsonb_build_object('lines', t.line('Pizza', 2) || t.line('Tea'), 'expected_total', 100000));
select is(t.card(), null, 'nor once it is used up');
select ordering.fail_order((t.last()).id, 'REJECTED');
select isnt(t.card(), null, 'until a use comes back');

select finish();
rollback;
