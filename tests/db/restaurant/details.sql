\ir ../support.psql

select is(restaurant.city_in(address), city, format('%L is in %L', address, city))
from (
    values
    ('Москва, ул. Покровка, 17', 'Москва'), ('420111, Россия, Казань, Баумана 5', 'Казань'),
    ('Московская обл., г. Сергиев Посад, Вокзальная пл., 1', 'Сергиев Посад'),
    ('Ростов-на-Дону, Садовая, 3', 'Ростов-на-Дону'), ('г.Тула', 'Тула'), ('Покровка, 17', null),
    ('улица Ленина, корпус 2', null), ('Тверская область, Торжок, Мира 1', null), (null, null)
) as known (address, city);

select t.restaurant('centre');
select t.restaurant('north');
select restaurant.update_details(t.restaurant_id(), '{"city": "г. орёл", "phone": "8 (4862) 12-34-56"}');
select restaurant.update_details(t.restaurant_id('north'), '{"city": " ОРЕЛ ", "phone": " "}');
select results_eq(
    'select city, phone from api_storefront.restaurants', $$values ('Орёл', '+74862123456'), ('Орёл', null)$$,
    'a city and a phone are the same however they are typed'
);
select results_eq(
    $$select platform.say('CANNOT_CANCEL.till_refuses', restaurant.phone_param(id))
      from restaurant.restaurant order by id$$,
    $$values ('The till has not cancelled this order. Ask the restaurant (+74862123456).'),
        ('The till has not cancelled this order. Ask the restaurant.')$$,
    'advice to ask a restaurant gives its phone, if it has one'
);
select throws_ok(
    $$select restaurant.update_details(t.restaurant_id(), '{"phone": "12-34-56"}')$$, 'PT422',
    'INVALID_VALUE phone', 'a phone that a mobile cannot dial is refused'
);

select finish();
rollback;
