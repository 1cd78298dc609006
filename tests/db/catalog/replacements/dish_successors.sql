\ir ../../support.psql
\ir ../office.psql
\ir successors.psql

select t.restaurant();
select t.restaurant('north');
select t.owner();
savepoint empty; -- noqa: PRS
select t.publish(t.pizza('old') || t.others());
select t.twice('north', t.pizza('old', 400));
savepoint published; -- noqa: PRS

select t.with_others(t.pizza('new', 550));
select is(t.sold(), 'new 55000', 'a certain successor is sold as the import commits, at its own price');
select is(t.variant('Pizza') -> 'price', '55000', 'and shown');
select is(t.sold('north'), 'old 40000', 'in that restaurant only');
select is(t.effects(), '{POSSIBLE_REPLACEMENT Pizza STAND_IN 55000}', 'its incident waits for no grace');
select is(t.effects('chain'), t.effects(), 'and tells the franchisee the same');
select isnt(t.variant_id('old'), null, 'the import has not rebound the variant');
select is((catalog.draft_catalog(t.restaurant_id())).products, 0::bigint, 'no second product is drafted');
savepoint standing; -- noqa: PRS

select t.stop('{"new": 0}');
select is(t.variant('Pizza') -> 'available', 'false', 'a stop on the successor holds');
select results_eq(
    $$select distinct restaurant_id
    from storefront.board_restaurants(t.variant_id('old')::bigint, 0, 'STOPPED')$$,
    'select t.restaurant_id()', 'on the board too'
);
select t.stop('{"old": 0}');
select is(t.sold(), 'new 55000', 'and one on the old id does not');

select t.confirm();
select is(t.effects(), '{}', 'confirming closes the incident');
select isnt(t.variant_id('new'), null, 'by rebinding');
select t.with_others(t.pizza('newer', 560));
select is(
    t.effects(), '{POSSIBLE_REPLACEMENT Pizza STAND_IN 56000}', 'a confirmed one has a successor in turn'
);
rollback to standing;

select catalog.dismiss_incidents(t.open_ids(), null);
select t.twice('north', t.pizza('new', 470));
select is(t.variant('Pizza') -> 'price', '55000', 'dismissing leaves it standing in');
select t.undo();
select is(t.variant('Pizza') -> 'price', '50000', 'until it is undone from any restaurant''s incident');
rollback to standing;

select t.undo();
select t.served();
select is(t.sold(), 'old 50000', 'undoing goes back to the last good state');
select t.twice('centre', t.pizza('new', 570));
select t.twice('north', t.pizza('new', 470));
select is(
    t.effects('chain'),
    '{POSSIBLE_REPLACEMENT Pizza LAST_GOOD 40000,POSSIBLE_REPLACEMENT Pizza LAST_GOOD 50000}',
    'and it does not come back, here or elsewhere'
);
select is(
    t.request($$select price from prices where product = 'Pizza'$$, 'chain'),
    '[{"price": 50000}, {"price": 40000}]', 'for a franchisee either'
);
select throws_ok('select t.undo()', 'PT409', 'NO_STAND_IN');
select t.confirm();
select t.served();
select is(t.sold(), 'new 57000', 'unless a person rebinds after all');
rollback to standing;

select t.with_others(
    t.pizza('new', 550, extra => '{"name": "Pizza II"}'), t.pizza('twin', 1, extra => '{"sku": 2}')
);
select is(t.sold(), 'new 55000', 'a successor stays one through a rename');
select t.with_others(t.pizza('newer', 560, extra => '{"name": "Pizza II"}'));
select is(t.sold(), 'newer 56000', 'and hands over to its own');
select t.with_others(t.pizza('twin', 1, extra => '{"sku": 2, "name": "Other"}'));
select is(t.effects(), '{ITEM_MISSING Pizza LAST_GOOD 56000}', 'whose last good state is the one that sells');
select t.with_others(t.pizza('old', 510), t.pizza('new', 550));
select is(t.sold(), 'old 51000', 'the old id takes its place back');
select is(t.effects(), '{}', 'and ends the incident');
rollback to standing;

select t.with_others(t.pizza('new', 550), t.pizza('rival', 1));
select is(t.sold(), 'new 55000', 'a later rival does not bring the old id back');
select t.settle();
select t.confirm();
select isnt(t.variant_id('new'), null, 'and confirming takes the one that stands in');
rollback to published;

select t.with_others(t.pizza('new'), t.pizza('rival'));
select is(t.sold(), 'old 50000', 'of two new ones, neither is certain');
rollback to published;
select t.with_others(t.pizza('new', extra => '{"sku": "D2"}'), t.pizza('rival', extra => '{"name": "Pie"}'));
select is(t.sold(), 'old 50000', 'nor is one with only the name, or only the SKU');
rollback to published;

select t.with_others(t.pizza('new', 0));
select is(
    t.effects(), '{POSSIBLE_REPLACEMENT Pizza STAND_IN 0,PRICE_JUMP Pizza NEW_PRICE 0}',
    'a successor at 0 raises a price jump, as the old id would'
);
select t.confirm();
select results_eq(
    $$select status from catalog.binding_incident where type = 'PRICE_JUMP'$$, '{OPEN}'::text[],
    'which confirming does not answer'
);
rollback to published;

select t.with_others(t.pizza('new', extra => '{"hidden": [null, true, null]}'));
select is(t.effects(), '{POSSIBLE_REPLACEMENT Pizza OFF_SALE 50000}', 'a hidden one is not said to sell');
rollback to empty;

create function t.size(id text, size text, price numeric) returns jsonb language sql
return t.pizza(id, price, extra => jsonb_build_object('sizeId', t.id(id || size), 'sizeName', size));
select t.publish(array[t.size('old', 'small', 100), t.size('old', 'large', 200)] || t.others());
select t.with_others(t.size('new', 'large', 210), t.size('new', 'small', 110), t.size('new', 'huge', 300));
select is(
    t.effects(),
    '{"POSSIBLE_REPLACEMENT Pizza, large STAND_IN 21000","POSSIBLE_REPLACEMENT Pizza, small STAND_IN 11000"}',
    'each size is succeeded by its own'
);
rollback to empty;

select t.publish(array[t.pizza('old', 500, t.thin('thin'))]);
select t.settle();
select iiko_import.accept_held_import((t.import(array[t.pizza('new', 550, t.thin('new thin', 12))])).id);
select is(t.sold(), 'new new thin 56200', 'a menu that is re-created whole sells once it is accepted');
select is(
    t.effects(), '{POSSIBLE_REPLACEMENT Pizza STAND_IN 55000,POSSIBLE_REPLACEMENT Thin STAND_IN 1200}',
    'with an incident for each item, and none for its required group'
);
select t.confirm();
select is(t.effects(), '{}', 'which one call confirms');

select finish();
rollback;
