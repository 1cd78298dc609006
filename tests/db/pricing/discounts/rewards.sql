\ir ../promotions.psql

create function t.next(lines jsonb) returns text language sql
return (
    select (q #>> '{next_reward,name}') || ' ' || (q #>> '{next_reward,amount_left}')
    from t.quoted(lines) as q
);

create function t.gifts(lines jsonb) returns jsonb language sql
return jsonb_path_query_array(t.quoted(lines), '$.gifts[*].product_name');

select t.promote('Small', '{"kind": "AMOUNT", "amount": 10000, "min_total": 80000}');
select t.promote('Worse', '{"kind": "AMOUNT", "amount": 5000, "min_total": 120000}');
select t.promote('Large', '{"kind": "AMOUNT", "amount": 20000, "min_total": 200000}');
select t.promote('Secret', '{"percent": 50, "min_total": 60000, "code": "SECRET"}');
select is(t.next(t.line('Pizza')), 'Small 30000', 'a cart says what is left to the nearest reward');
select is(t.next(t.line('Pizza', 2)), 'Large 100000', 'passing over one that would give less');
select is(t.next(t.line('Pizza', 4)), null, 'until there is none');
select t.promote('Always', '{"percent": 11}');
select is(t.next(t.line('Pizza', 2)), null, 'nor is one named that a percent will have outgrown');

select t.only('Gift', jsonb_build_object(
    'kind', 'GIFT', 'min_total', 80000, 'gift_variant_ids', array[t.v('Tea'), t.v('Soup')]
));
select is(t.next(t.line('Pizza')), 'Gift 30000', 'a gift is a reward');
select is(t.gifts(t.line('Pizza')), '[]', 'that is not offered before it is earned');
select is(t.gifts(t.line('Pizza', 2)), '["Tea", "Soup"]', 'and then is');
select is(t.gifts(t.line('Pizza', 2) || t.line('Tea')), '[]', 'until one is taken');
select t.promote('Ten', '{"percent": 10}');
select is(
    t.gifts(t.line('Pizza', 2)), '["Soup"]', 'a gift that would lose to another promotion is not offered'
);
select t.stop('{"Soup": 0}');
select t.settle();
select is(t.gifts(t.line('Pizza', 2)), '[]', 'nor is one that is sold out');

select t.only('Gift', '{"enabled": true, "code": "GIFT"}');
select is(t.why('GIFT', lines => t.line('Pizza', 2)), 'GIFT_NOT_CHOSEN', 'a gift''s code asks for the gift');

select t.only('Small', '{"enabled": true, "min_total": 0}');
select is(t.cuts(t.line('Pizza'), '{"is_partial": true}'), '[0]', 'a part of a cart gets only menu prices');

select finish();
rollback;
