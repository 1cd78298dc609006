\ir ../../support.psql

select t.restaurant();
select t.restaurant('north');
select t.restaurant('far', 'another chain');

create function t.item(category text, name text, id text default null, groups jsonb[] default '{}')
returns jsonb language sql as $$
    select t.dish(name, 100, groups, jsonb_build_object(
        'id', t.id(coalesce(id, category || name)), 'category', jsonb_build_object('name', category)
    ))
$$;
create view t.suggested as
select
    s.kind,
    proposed.name,
    array(select (x.dish).label from unnest(s.sizes) as x) as labels
from catalog.dish_suggestion as s, catalog.propose_texts(s.sizes) as proposed
order by s.id;
create function t.accept() returns void language sql
as $$ select catalog.accept_suggestions(array(select id from catalog.dish_suggestion)) $$;
create function t.ham(id text) returns jsonb[] language sql as $$
    select array[t.group('Добавки', 0, 2, array[
        t.modifier('Ветчина', 60, jsonb_build_object('id', t.id(id)))
    ])]
$$;

create table t.first as
select
    array[
        t.item('Пицца', 'Пепперони 30 см', groups => t.ham('ham')), t.item('Пицца', 'пепперони 25см'),
        t.item('Пицца', ' Пицца Ранчо 23  см'), t.item('Пицца', 'Ранчо 30 см'),
        t.item('Напитки', 'Морс 0,4л'), t.item('Напитки', 'морс 1 л'), t.item('Напитки', 'Морс'),
        t.item('Пицца 25 см', 'Гавайская'), t.item('Пицца 30 см', 'Гавайская'),
        t.item('Пицца', 'Пепперони острая 35 см'), t.item('Кальцоне', 'Пепперони 35 см'),
        t.item('Напитки', 'Кола 0,5 л'), t.item('Напитки', 'Кола 500 мл')
    ] as dishes;
select t.import(f.dishes, place) from t.first as f, unnest('{centre,north}'::text[]) as place;
select t.settle();

select results_eq('table t.suggested', $$values
    ('PRODUCT', 'Пепперони', '{25 см,30 см}'::text[]), ('PRODUCT', 'Пицца Ранчо', '{23 см,30 см}'),
    ('PRODUCT', 'Морс', '{"0,4 л",1 л}'), ('PRODUCT', 'Морс', '{NULL}'),
    ('PRODUCT', 'Гавайская', '{25 см,30 см}'), ('PRODUCT', 'Пепперони острая 35 см', '{35 см}'),
    ('PRODUCT', 'Пепперони 35 см', '{35 см}'),
    ('PRODUCT', 'Кола 0,5 л', '{"0,5 л"}'), ('PRODUCT', 'Кола 500 мл', '{500 мл}')
$$, 'sizes are grouped however they are typed, once for the chain, and different dishes never are');

select catalog.set_triage_status(array[id], 'ignored', 'a duplicate') from catalog.item_triage
where iiko_item_id = t.id('НапиткиКола 500 мл');
select t.accept();
select results_eq(
    'table catalog.content_totals', 'values (3::bigint, 8::bigint, 12::bigint, 1::bigint)',
    'one call accepts many, with their categories and options, and leaves what is ignored'
);
select results_eq(
    'select status, count(*) from catalog.item_triage group by 1 order by 1',
    $$values ('IGNORED', 1::bigint), ('MAPPED', 13)$$, 'what is accepted is MAPPED'
);
select throws_ok('select catalog.accept_suggestions(array(select id from catalog.item_triage))', 'PT409');

select t.import(f.dishes || t.item('Пицца 35 см', 'Гавайская')) from t.first as f;
select
    t.import(array[
        t.item('Пиццы', 'Пепперони 25 СМ', 'far 25', t.ham('far ham')),
        t.item('Пицца', 'Ранчо 30 см', 'far 30'),
        t.item('Пицца', 'Фирменная 30 см', 'far own') || '{"sku": "1"}'
    ], 'far');
select t.settle();
select results_eq('table t.suggested', $$values
    ('VARIANT', 'Гавайская', '{35 см}'::text[]), ('ALIAS', 'Пепперони 25 см', '{25 см}'),
    ('ALIAS', 'Ранчо 30 см', '{30 см}'), ('PRODUCT', 'Фирменная 30 см', '{30 см}')
$$, 'a new size joins its product, and another iiko''s copy of a dish is an alias');

select t.accept();
select catalog.set_product_status(array(select p.id from catalog.product as p), 'PUBLISHED');
select is(
    jsonb_path_query_array(t.menu('far'), '$.products[*].name'),
    '["Пепперони", "Пицца Ранчо", "Фирменная 30 см"]', 'so both franchisees sell one product'
);
select is(
    t.menu('far') -> 'options', t.menu() -> 'options', 'and one option'
);
select is(
    jsonb_path_query_array(t.menu(), '$.products[*] ? (@.name == "Гавайская").variants[*].name'),
    '["25 см", "30 см", "35 см"]', 'sizes are named by their axis'
);

select finish();
rollback;
