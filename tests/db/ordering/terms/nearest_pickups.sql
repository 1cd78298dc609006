\ir ../orders.psql

create function t.pickups() returns table (restaurant text, meters int, is_open boolean) language sql as $$
    select * from json_to_recordset(api_storefront.pickups('55,84', '37.6'))
        p (restaurant text, meters int, is_open boolean)
$$;

select t.configure('{"is_enabled": true}');
select t.terms();
select t.restaurant('north', 'other');
select t.configure('{"is_enabled": true}', 'north');
select t.terms('{}', 'north', 'other');
select t.restaurant('off');
update restaurant.restaurant as r set (latitude, longitude) = (x.latitude, 37.6)
from (values ('centre', 55.75), ('north', 55.85), ('off', 55.84)) as x (slug, latitude)
where r.slug = x.slug;

select results_eq(
    'select restaurant, meters from t.pickups()',
    $$values ('north', 1112), ('centre', 10008)$$,
    'pickups are the restaurants that take orders, nearest first'
);
select t.configure('{"offers_pickup": false}', 'north');
select ordering.pause(t.restaurant_id(), 30);
select results_eq(
    'select restaurant, is_open from t.pickups()', $$values ('centre', false)$$,
    'one that only delivers is left out, and a paused one is marked'
);
select throws_ok(
    $$select api_storefront.pickups('', '')$$, 'PT422', 'REQUIRED latitude', 'a position is needed'
);

select finish();
rollback;
