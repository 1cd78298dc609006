\ir ../../support.psql
\ir ../office.psql
\ir successors.psql

select t.restaurant();
select t.restaurant('north');
select t.owner();
select t.publish(t.pizza('old', 500, t.thin('thin')) || t.others());
select t.twice('north', t.pizza('old', 500, t.thin('thin')));
savepoint published; -- noqa: PRS

select t.with_others(t.pizza('old', 500, t.thin('new thin', 12)));
select is(t.sold(), 'old new thin 51200', 'the only modifier of a required group is succeeded at once');
select is(t.choices('Pizza'), '{"Base 1..1: Thin 1200 0..1"}', 'and shows once');
select is(t.sold('north'), 'old thin 51000', 'in that restaurant only');
select is(t.effects('chain'), '{POSSIBLE_REPLACEMENT Thin STAND_IN 1200}', 'with one incident');
savepoint standing; -- noqa: PRS

select t.stop('{"new thin": 0}');
select is(t.variant('Pizza') -> 'available', 'false', 'a stop on the successor holds');
rollback to standing;

select t.confirm();
select is(t.sold(), 'old new thin 51200', 'it sells on between the rebind and the next rendering');
select is(t.effects(), '{}', 'and the incident is closed');
select t.with_others(t.pizza('old', 500, t.thin('newer thin', 13)));
select is(
    t.effects(), '{POSSIBLE_REPLACEMENT Thin STAND_IN 1300}', 'a confirmed one has a successor in turn'
);
select is(t.sold(), 'old newer thin 51300');
rollback to standing;

select t.with_others(t.pizza('old', 500, t.thin('newer thin', 13)));
select is(
    t.effects(), '{POSSIBLE_REPLACEMENT Thin STAND_IN 1300}', 'a second re-creation is the same incident'
);
select t.with_others(t.pizza('old', 500, t.thin('thin')));
select is(t.sold(), 'old thin 51000', 'the old id takes its place back');
select is(t.effects(), '{}', 'and ends the incident');
rollback to standing;

select t.undo();
select is(t.effects(), '{POSSIBLE_REPLACEMENT Thin OFF_SALE 1000}', 'undoing takes the option off');
select is(t.variant('Pizza') -> 'available', 'false', 'and the dish that needs it');
rollback to standing;

select catalog.save_option(null, null, jsonb_build_object(
    'name', 'Other', 'kind', 'OTHER', 'modifier_ids', array[t.id('new thin')]
));
select is(
    t.effects(), '{ITEM_MISSING Thin OFF_SALE 1000}',
    'a successor that another option holds does not stand in'
);
rollback to published;

select t.with_others(t.pizza('old', 500, t.thin('new thin', 100)));
select is(
    t.effects(), '{POSSIBLE_REPLACEMENT Thin STAND_IN 10000,PRICE_JUMP Thin NEW_PRICE 10000}',
    'a successor''s price is compared with the old one'
);

select finish();
rollback;
