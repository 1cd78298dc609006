\ir ../../support.psql
\ir ../guests.psql

create function t.message() returns bigint language sql
return (select max(q.msg_id) from pgmq.q_name_lookups as q);

create function t.come_from(address text) returns text language sql
return set_config('request.headers', jsonb_build_object('x-real-ip', address)::text, true);

create function t.is_asked(typed text) returns boolean language sql
return (api_guest.suggest_addresses(typed) -> 'is_pending')::boolean;

-- How many of so many new texts are sent to DaData, an hour after the last flood and at a gentle pace.
create function t.flood(tries int, from_anywhere boolean default false) returns int language plpgsql as $$
declare
    sent int := 0;
begin
    update customer.name_lookup set asked_at = asked_at - interval '1 hour';
    for n in 1..tries loop
        perform t.come_from('198.51.100.' || n) where from_anywhere;
        sent := sent + t.is_asked('Мира ' || gen_random_uuid())::int;
        update customer.name_lookup set asked_at = now() - interval '2 seconds' where asked_at = now();
    end loop;
    return sent;
end;
$$;

select t.restaurant();
update restaurant.restaurant set (city, latitude, longitude) = ('Москва', 55.7594, 37.6461);
select t.come_from('192.0.2.1');

select api_guest.suggest_addresses(' Покровка  1', 'москва');
select results_eq(
    'select method, body::jsonb from customer.start_lookup(t.message())',
    $$values ('suggest/address', '{"query": "покровка 1", "count": 6, "to_bound": {"value": "house"},
        "locations_geo": [{"lat": 55.76, "lon": 37.65, "radius_meters": 60000}]}'::jsonb)$$,
    'anyone may ask, and a city narrows the search to its surroundings'
);
select customer.finish_lookup(t.message(), '[
    {"value": "г Москва, ул Покровка, д 1 стр 2", "data": {"city": "Москва", "street": "Покровка",
        "street_with_type": "ул Покровка", "street_type_full": "улица", "house": "1", "block_type": "стр",
        "block": "2", "geo_lat": "55.7581", "geo_lon": "37.6392", "qc_geo": "0"}},
    {"value": "г Москва, Покровский б-р, д 1 к 3", "data": {"city": "Москва", "street": "Покровский",
        "street_with_type": "Покровский б-р", "street_type_full": "бульвар", "house": "1", "block_type": "к",
        "block": "3", "geo_lat": "55.75", "geo_lon": "37.64", "qc_geo": "2"}},
    {"value": "деревня Покровка, д 1", "data": {"settlement": "Покровка", "house": "1",
        "settlement_with_type": "деревня Покровка", "geo_lat": "north", "geo_lon": "37"}},
    {"value": "г Покров", "data": null}, {"value": " ", "data": {}}
]');
select is(
    jsonb_strip_nulls(api_guest.suggest_addresses('ПОКРОВКА 1', 'Москва') -> 'addresses'),
    '[
        {"line1": "г Москва, ул Покровка, д 1 стр 2", "city": "Москва", "street": "улица Покровка",
            "house": "1", "building": "стр 2", "latitude": 55.7581, "longitude": 37.6392},
        {"line1": "г Москва, Покровский б-р, д 1 к 3", "city": "Москва", "street": "Покровский бульвар",
            "house": "1", "building": "3"},
        {"line1": "деревня Покровка, д 1", "city": "Покровка", "street": "деревня Покровка", "house": "1"},
        {"line1": "г Покров"}
    ]',
    'addresses come in both formats, with a position only if it is the house''s'
);
select is(t.message(), null, 'and with no second call');
select ok(
    not (t.is_asked('по') or t.is_asked('89123456789') or t.is_asked('a@b.ru') or t.is_asked(null)),
    'what is no address is not sent'
);

select api_guest.suggest_addresses(latitude => 55.759412, longitude => 37.646149);
select results_eq(
    'select method, body::jsonb from customer.start_lookup(t.message())',
    $$values (
        'geolocate/address', '{"lat": 55.7594, "lon": 37.6461, "radius_meters": 100, "count": 5}'::jsonb
    )$$,
    'a position asks for the houses around it'
);
select customer.finish_lookup(t.message(), null);
select is(
    api_guest.suggest_addresses('Лесная')::jsonb,
    '{"addresses": [], "is_pending": false, "is_available": false}',
    'after a failure the guest is told to type by hand'
);
select throws_ok(
    'select api_guest.suggest_addresses(latitude => 55)', 'PT422', 'INVALID_VALUE longitude',
    'half a position is refused'
);

delete from customer.name_lookup;
select is(
    (select count(*) filter (where t.is_asked('Мира ' || n)) from generate_series(1, 40) as n), 15::bigint,
    'a burst stays under DaData''s rate'
);
select is(t.flood(190), 185, 'one address has 200 calls a day');

delete from customer.name_lookup;
select platform.set_setting('name_lookups_per_day', '48');
select is(t.flood(20, true), 6, 'a flood from many addresses gets an eighth of the day in an hour');
select count(t.flood(20, true)) from generate_series(1, 8);
select is((select count(*) from customer.name_lookup), 32::bigint, 'and two thirds in all');
select t.guest();
select ok(t.is_asked('Лесная 5'), 'which leaves the rest to those who have signed in');

select customer.finish_lookup(t.message(), '[{"value": "г Москва, ул Лесная, д 5"}]');
select customer.delete_account();
select is_empty(
    'select from customer.name_lookup where addresses is not null', 'an account takes its answers with it'
);

select finish();
rollback;
