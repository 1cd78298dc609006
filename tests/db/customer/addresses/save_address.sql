\ir ../../support.psql
\ir ../guests.psql

create function t.save(house text, more jsonb default '{}', label text default null, id bigint default null)
returns bigint language sql
return (api_guest.save_address(
    jsonb_build_object('city', 'Москва', 'street', 'Лесная', 'house', house) || more, label, id
)).id;

create function t.latest() returns bigint language sql
return (select max(a.id) from customer.saved_address as a);

select t.guest();
select t.save('5 ', '{"flat": 12, "building": "2", "floor": "", "latitude": 55.7, "longitude": 37.5}', 'Дом');
select results_eq(
    'select label, address from api_guest.addresses',
    $$values ('Дом', '{"line1": "Москва, Лесная, 5, к 2", "city": "Москва", "street": "Лесная", "house": "5",
        "building": "2", "flat": "12", "latitude": 55.7, "longitude": 37.5}'::jsonb)$$,
    'an address is kept tidy, and in both formats'
);
select api_guest.save_address('{"line1": "Тула, Мира 1"}');
select t.save('5', '{"street": "ЛЕСНАЯ", "flat": "12", "building": "2", "floor": "3"}');
select results_eq(
    $$select label, address ->> 'floor' from api_guest.addresses$$, $$values ('Дом', '3'), (null, null)$$,
    'the same door saved again is renewed, comes first and keeps its label'
);
select throws_ok(format('select t.save(%L, %L)', x.house, x.more), 'PT422', x.error, x.error)
from (
    values
    ('', '{}', 'REQUIRED address.house'), ('1', '{"flat": "12345678901"}', 'TOO_LONG address.flat'),
    ('1', '{"flat": []}', 'INVALID_VALUE address.flat'), ('1', '{"zip": "1"}', 'UNKNOWN_FIELD address.zip'),
    ('1', '{"latitude": 91, "longitude": 0}', 'INVALID_VALUE address.latitude')
) as x (house, more, error);

select t.guest('+79000000000');
select throws_ok(
    $$select t.save('1', id => t.latest())$$, 'PT404', 'NOT_FOUND address_id',
    'another guest''s address cannot be replaced'
);
select api_guest.delete_address(t.latest());
select is((select count(*) from customer.saved_address), 2::bigint, 'or deleted');
select is_empty('select from api_guest.addresses', 'or seen');

select count(t.save(n::text)) from generate_series(1, 20) as n;
select throws_ok($$select t.save('21')$$, 'PT422', 'TOO_MANY_ADDRESSES address', 'an account holds twenty');
select api_guest.delete_address(t.latest());
select lives_ok($$select t.save('21')$$, 'and deleting one makes room');
select customer.delete_account();
select is((select count(*) from customer.saved_address), 2::bigint, 'they are erased with the account');

update customer.saved_address set saved_at = now() - interval '13 months'
where label is null;
select customer.on_prune();
select results_eq('select label from customer.saved_address', $$values ('Дом')$$, 'or after a year unused');

select finish();
rollback;
