\ir ../../support.psql
\ir ../office.psql

select t.restaurant();
select t.restaurant('north');
select t.restaurant('far', 'rival');
select t.owner('rival');

create function t.item(name text, weight numeric, extra jsonb default '{}', price numeric default 100)
returns jsonb language sql
return t.dish(name, price, extra => jsonb_build_object(
    'weight', weight, 'nutrition', '{"energy": 200}'::jsonb, 'sku', length(name)
) || extra);

create function t.size(name text, size text, weight numeric, price numeric default 100)
returns jsonb language sql
return t.item(name, weight, jsonb_build_object('sizeId', t.id(size), 'sizeName', size), price);

create function t.under(category text) returns jsonb language sql
return jsonb_build_object('id', t.id(category), 'category', jsonb_build_object('name', category));

create function t.load(dishes jsonb[], place text default 'centre') returns void language sql
as $$ select t.import(dishes, place); select t.settle() $$;

-- A line for each finding: its kind, its name, and how many sizes it points at.
create function t.found(who text default 'editor') returns setof text language sql as $$
    select concat_ws(' ', o ->> 'kind', o ->> 'name', jsonb_array_length(o -> 'items'))
    from jsonb_array_elements(t.request('table iiko_oddities', who)) o
$$;

create table t.sound as
select array[
    t.size('Пирог', '18 см', 500), t.size('Пирог', '24 см', 900, 200), t.item('Прага 650 гр.', 611),
    t.size('Киш', 'Малый', 0), t.size('Киш', 'Большой', 0), t.item('Кьянти 2019 г.', 750),
    t.item('Капучино 300 мл', 220), t.item('Каравай 1,5 кг', 1.5, '{"weightUnit": "KILOGRAM"}'),
    t.item('Крылья 200 г + соус', 260), t.size('Ролл', '4 шт', 120, 90), t.size('Ролл', '8 шт', 240, 0),
    t.item('Гавайская', 400, t.under('Пицца 25 см')), t.item('Гавайская', 600, t.under('Пицца 30 см')),
    t.dish('Вилка', 0), t.dish('Доставка', 200, extra => '{"type": "SERVICE"}'),
    t.dish('Скрытое', 5, extra => '{"hidden": [false, true, false]}')
] as dishes;
select t.load(dishes, place) from t.sound, unnest('{centre,north,far}'::text[]) as place;
select is_empty('select t.found()', 'a sound menu raises no alarm');

create table t.odd as
select array[
    t.size('Чизкейк', 'Средний', 1950), t.size('Чизкейк', 'Большой', 1950),
    t.item('Ранчо 25 см', 500), t.item('Ранчо 30 см', 500),
    t.size('Осетинский', '500 г. (маленький)', 1300), t.size('Осетинский', '800 г. (стандарт)', 1300),
    t.size('Мексиканский', '18 см', 1400), t.size('Мексиканский', '24 см', 900),
    t.item('Наполеон 650 гр.', 965), t.item('Морс 0,5 л', 1000, '{"weightUnit": "MILLILITER"}'),
    t.size('Маргарита', 'M(45см)', 500, 669), t.size('Маргарита', 'L(60см)', 800, 429),
    t.item('Тарты 4 шт.', 600), t.item('тарты  4 шт', 600), t.dish('Чай', 90)
] as dishes;
select t.load(s.dishes || o.dishes, place)
from t.sound as s, t.odd as o, unnest('{centre,north}'::text[]) as place;
select bag_eq('select t.found()', array[
    'SAME_WEIGHT Чизкейк 2', 'SAME_WEIGHT Ранчо 25 см 2', 'WEIGHT_MISMATCH Осетинский 2',
    'WEIGHT_MISMATCH Мексиканский 2', 'WEIGHT_MISMATCH Наполеон 650 гр. 1', 'WEIGHT_MISMATCH Морс 0,5 л 1',
    'LARGER_IS_CHEAPER Маргарита 2', 'DUPLICATE_NAME Тарты 4 шт. 2', 'NO_NUTRITION Чай 1'
], 'each thing to mend is listed once, however many restaurants share it');
select is_empty($$select t.found('rival')$$, 'a franchisee sees nothing of another''s iiko');

select t.load(s.dishes || t.item('Наполеон 650 гр.', 965), 'far') from t.sound as s;
select is(
    t.request('select kind, skus, items, restaurant_ids from iiko_oddities', 'rival'),
    jsonb_build_array(jsonb_build_object(
        'kind', 'WEIGHT_MISMATCH', 'skus', '16', 'restaurant_ids', array[t.restaurant_id('far')],
        'items', jsonb_build_array(jsonb_build_object(
            'dish_id', t.id('Наполеон 650 гр.'), 'size_id', null, 'name', 'Наполеон 650 гр.', 'sku', '16',
            'size', null, 'category', 'Pizza', 'weight', '{"value": 965, "unit": "GRAM"}'::jsonb
        ))
    )),
    'and sees its own, with what to look for'
);

select t.load(s.dishes || o.dishes[3:], 'north') from t.sound as s, t.odd as o;
select is(
    t.request($$select name, restaurant_ids from iiko_oddities where kind = 'SAME_WEIGHT' order by name$$),
    jsonb_build_array(
        jsonb_build_object(
            'name', 'Ранчо 25 см', 'restaurant_ids', array[t.restaurant_id(), t.restaurant_id('north')]
        ),
        jsonb_build_object('name', 'Чизкейк', 'restaurant_ids', array[t.restaurant_id()])
    ),
    'a finding lists the restaurants that still have it'
);

select t.load(s.dishes || t.item('Наполеон 650 гр.', 650), 'far') from t.sound as s;
select is_empty($$select t.found('rival')$$, 'what is mended goes with the next import');

update restaurant.restaurant set status = 'DISABLED'
where slug = 'north';
update restaurant.restaurant set iiko_external_menu_id = '2'
where slug = 'centre';
select t.settle();
select is_empty('select t.found()', 'and so does that of a restaurant that is off, or has left its menu');

select finish();
rollback;
