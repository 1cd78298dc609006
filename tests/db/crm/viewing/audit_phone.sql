\ir ../../ordering/orders.psql
\ir ../../catalog/office.psql
\ir ../staff.psql

select t.bought('+79120000001', 1);
select t.restaurant('far', 'other chain');
select t.owner();
select t.owner('other chain');

select t.request(format('select find_orders(%L)', typed), 'chain')
from unnest(array['Olga', '0001', '8 (912) 000-00-01', '89120000009']) as typed;
select t.request($$select find_orders('89120000001')$$, 'other chain');
select is(
    t.audited(), array['FIND_ORDERS ' || t.guest_id(), 'FIND_ORDERS', 'FIND_ORDERS'],
    'a search of orders by a whole phone is audited, with the id of a guest that the searcher may see'
);

create function t.tried(guest jsonb) returns jsonb language sql
return guest || jsonb_build_object('restaurant_id', t.restaurant_id(), 'lines', t.line('Pizza'));

select t.request(format('select try_promotions(%L)', t.tried(guest)), 'chain')
from unnest(array['{"has_ordered": true}', '{"phone": "912 000 00 01"}']::jsonb[]) as guest;
select is(
    (t.audited())[4:], array['TRY_PROMOTIONS ' || t.guest_id()],
    'trying promotions is audited for a real guest, and not for an imagined one'
);

update iam.admin_user_role set role_code = 'ADMIN'
where role_code = 'CONTENT_MANAGER';
select t.request($$select save_launch(fields => '{"name": "Spring"}')$$);
select ok(
    t.call(
        'in_launch', (select l.id::text from launch.launch as l), 'try_promotions',
        jsonb_build_object('fields', t.tried('{"phone": "89120000001"}'))::text
    ) -> 0 -> 'in_launch' ? 'verdicts',
    'promotions can be tried inside a launch'
);
select is((t.audited())[5:], array['TRY_PROMOTIONS ' || t.guest_id()], 'which is audited too, once');

select finish();
rollback;
