\ir ../../payment/sales.psql
\ir ../staff.psql

select t.restaurant('other', 'other chain');
select t.sold();
select t.give_back('[{"position": 2, "quantity": 1}]');
update payment.refund set status = 'SUCCEEDED';
select t.bought('+79120000001', 3, 700, status => 'CANCELLED');
select t.bought('+79120000001', 5, 200, 'other');
select t.bought('+79120000001', 9, 300);
insert into customer.customer (phone) values ('+79120000002');
select t.bought('+79120000002', 1);

create function t.card(page integer default 1) returns jsonb language sql
return api_admin.show_guest(t.guest_id(), page);

select is(
    array(
        select api_admin.find_guest(typed) -> 'guest_id'
        from unnest(array['8 (912) 000-00-01', '+7 912 000 00 01', '9120000001', '89120000009']) as typed
    ),
    array_fill(to_jsonb(t.guest_id()), '{3}') || 'null'::jsonb, 'a phone is found however it is typed'
);
select throws_ok($$select api_admin.find_guest('Olga')$$, 'PT422', 'INVALID_PHONE phone', 'a name is not');
select is(
    t.card() -> 'spending',
    '[{"currency": "RUB", "spent": 150000, "refunds": 9000, "average_bill": 50000}]',
    'spending is what was sold, less refunds, and a cancelled order is no part of it'
);
select is(
    t.audited(),
    array_fill('FIND ' || t.guest_id(), '{3}') || array['FIND', 'VIEW ' || t.guest_id()],
    'each search and each look is audited, by id alone'
);
select results_eq(
    $$select c ->> 'placed_orders', c ->> 'sold_orders', c ->> 'open_orders', c ->> 'segment'
      from t.card() c$$,
    $$values ('4', '3', '1', 'REGULAR')$$, 'head office sees the orders of every restaurant'
);

select t.bought('+79120000001', n, 0, status => 'CANCELLED') from generate_series(10, 26) as n;
select is(
    array[jsonb_array_length(t.card() -> 'orders'), jsonb_array_length(t.card(2) -> 'orders')], '{20,1}',
    'orders come twenty to a page'
);
select throws_ok('select t.card(0)', 'PT422', 'INVALID_VALUE page', 'there is no page 0');

select api_admin.block_phone(phone, 'Never opens the door') from customer.customer;
select set_config('vitrina.scope', franchisee_id::text, true) from pricing.place
where id = t.restaurant_id('other');
select results_eq(
    $$select jsonb_path_query_array(c, '$.orders[*].restaurant_name'), c #>> '{spending,0,spent}',
          c ->> 'segment', c ->> 'profile', c #>> '{block,reason}', c #>> '{block,blocked_at}' is not null
      from api_franchise.show_guest(t.guest_id()) c$$,
    $$values ('["other"]'::jsonb, '20000', 'NEW', null::text, null::text, true)$$,
    'a franchisee sees and counts only its own orders, and neither the profile nor why a guest is blocked'
);
select is(
    api_franchise.find_guest('+79120000002') - 'phone', api_franchise.find_guest('+79120000009') - 'phone',
    'to a franchisee, another''s guest looks like nobody'
);
select throws_ok(
    $$select api_franchise.show_guest(t.guest_id('+79120000002'))$$, 'PT404', 'NOT_FOUND guest_id',
    'and is not found by id either'
);

select is_empty(
    $$select c.oid::regclass, staff
      from pg_class c, unnest('{vitrina_admin,vitrina_franchise}'::text[]) staff
      where c.relnamespace in ('customer'::regnamespace, 'crm'::regnamespace) and c.relkind in ('r', 'v')
          and c.relname !~ 'document|^segment(_count|_rule)?$'
          and has_any_column_privilege(staff, c.oid, 'select')$$,
    'staff can read no table or view of guests, so none gets round the audit'
);

select finish();
rollback;
