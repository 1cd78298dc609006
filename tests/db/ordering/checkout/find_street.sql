\ir ../orders.psql

select t.configure('{"is_enabled": true}');
select t.terms();
insert into iiko_import.street (restaurant_id, id, city, name)
select
    t.restaurant_id() as restaurant_id,
    gen_random_uuid() as id,
    'Москва' as city,
    'улица Академика ' || n as name
from generate_series(1, 300) as n
union all
values (t.restaurant_id(), gen_random_uuid(), 'Москва', 'Линия «А»');

set local track_functions = 'all';
select is((ordering.find_street(t.restaurant_id(), null, 'а')).name, 'Линия «А»', 'one letter is a word');
select cmp_ok(
    pg_stat_get_xact_function_calls('ordering.street_words'::regproc), '<', 10::bigint,
    'and names that merely hold it are not read'
);

create or replace function ordering.lock_orders(of_restaurant bigint) returns void language plpgsql
as $$ begin raise 'locked'; end $$;
select throws_ok(
    $$select t.place('{"service": "COURIER", "address": {"street": "я", "house": "1"}}')$$,
    'PT422', 'UNKNOWN_STREET address.street', 'a street is looked for before the restaurant is locked'
);

select finish();
rollback;
