\ir ../../support.psql

select t.restaurant();
select t.restaurant('far', 'another chain');

-- Each iiko has ids of its own, so a builder takes the place.
create function t.item(place text, category text, name text, extra jsonb default '{}')
returns jsonb language sql as $$
    select t.dish(name, 100, '{}', jsonb_build_object(
        'id', t.id(place || category || name), 'category', jsonb_build_object('name', category)
    ) || extra)
$$;
create function t.size(name text) returns jsonb language sql
return jsonb_build_object('sizeId', t.id(name), 'sizeName', name);
create function t.extra(place text, name text, price numeric) returns jsonb language sql
return t.modifier(name, price, jsonb_build_object('id', t.id(place || name || price)));
create function t.offering(place text, variadic groups jsonb[]) returns jsonb language sql
return t.item(place, 'Пицца', 'Ранчо', jsonb_build_object('groups', groups));
create function t.load(place text, variadic dishes jsonb[]) returns void language sql
as $$ select t.import(dishes, place); select t.settle() $$;
create function t.accept() returns void language sql
as $$ select catalog.accept_suggestions(array(select id from catalog.dish_suggestion)) $$;
create view t.suggested as
select s.kind || ' ' || (catalog.propose_texts(s.sizes)).name as line from catalog.dish_suggestion as s;
create view t.suggested_modifier as
select concat_ws(' ', s.kind, (s.modifier).name, (s.modifier).price::int) as line
from catalog.suggest_modifiers() as s;

savepoint empty; -- noqa: PRS
select
    t.load(place, t.item(place, 'Пицца', 'Ранчо 25 см', jsonb_build_object('groups', array[
        t.group('Добавки', 0, 2, array[t.extra(place, 'Бекон', 60)])
    ])), t.item(place, 'Пицца', 'Ранчо 30 см'))
from unnest('{centre,far}'::text[]) as place;
select t.accept();
select results_eq(
    'select products, variants, options, (select count(*) from catalog.variant_alias)
    from catalog.content_totals',
    'values (1::bigint, 2::bigint, 1::bigint, 2::bigint)',
    'two franchisees'' copies, accepted in one call, make one product and one option'
);
select is_empty('table t.suggested', 'with no size left behind');
rollback to empty;

select t.load(
    'centre', t.item('centre', 'Пицца', 'Пепперони 35 см'), t.item('centre', 'Пицца', 'Пицца Ранчо 30 см'),
    t.item('centre', 'Бар', 'Кола'), t.item('second', 'Бар', 'Кола'), t.item('centre', 'Бар', 'Чай'),
    t.item('centre', 'Бар', 'Коньяк *** 50 мл'), t.item('centre', 'Бар', 'Коньяк ***** 100 мл')
);
select is(count(*), 7::bigint, 'stars tell dishes apart') from t.suggested;
select t.accept();
select t.load(
    'far', t.item('far', 'Кальцоне', 'Пепперони 35 см'), t.item('far', 'Пиццы', 'Ранчо 30см'),
    t.item('far', 'Бар', 'Кола'), t.item('far', 'Бар', 'Чай'), t.item('far again', 'Бар', 'Чай')
);
select bag_eq(
    'table t.suggested',
    array['PRODUCT Пепперони 35 см', 'ALIAS Ранчо 30 см', 'PRODUCT Кола', 'PRODUCT Чай', 'PRODUCT Чай'],
    'a name in another category, or one that either side has twice, is no alias'
);
rollback to empty;

select t.publish(array[t.item('centre', 'Пироги', 'Киш', t.size('малый'))]);
select t.load(
    'far', t.item('far', 'Пироги', 'Киш', t.size('малый')), t.item('far', 'Пироги', 'Киш', t.size('большой'))
);
select bag_eq(
    'table t.suggested',
    array['ALIAS Киш', 'VARIANT Киш'],
    'a size that only the other iiko has joins the product'
);
rollback to empty;

create function t.margherita(place text, has_sizes boolean, variadic sizes text[])
returns jsonb[] language sql as $$
    select array_agg(case when has_sizes then t.item(place, 'Пицца', 'Маргарита', t.size(s))
        else t.item(place, 'Пицца', 'Маргарита ' || s) end)
    from unnest(sizes) s
$$;
create view t.matched as
select concat_ws(' ', s.kind, (s.dish).label, catalog.variant_name(v)) as line
from catalog.suggest_dishes() as s left join catalog.product_variant as v on s.variant_id = v.id;
savepoint sizes; -- noqa: PRS
select t.publish(t.margherita('centre', false, '25 см', '30 см'));
select t.load('far', variadic t.margherita('far', true, '25см', '30 см', '35 см'));
select bag_eq(
    'table t.matched', array['ALIAS 25см 25 см', 'ALIAS 30 см 30 см', 'VARIANT 35 см'],
    'iiko''s sizes are aliases of dishes that have the size in their names'
);
rollback to sizes;
select t.publish(t.margherita('centre', true, '25 см', '30 см'));
select t.load('far', variadic t.margherita('far', false, '25 см', '30 см', '35 см'));
select bag_eq(
    'table t.matched', array['ALIAS 25 см 25 см', 'ALIAS 30 см 30 см', 'VARIANT 35 см'], 'and the reverse'
);
select t.accept();
select is(jsonb_array_length(t.menu('far') #> '{products,0,variants}'), 3, 'so one product has them all');
rollback to sizes;
select t.publish(t.margherita('centre', false, '25 см', '30 см'));
select t.load(
    'far', variadic t.margherita('far', true, '25 см', 'Тонкое 30 см') || t.margherita('far', false, '25 см')
);
select bag_eq(
    'table t.matched', array['PRODUCT 25 см', 'PRODUCT 25 см', 'PRODUCT Тонкое 30 см'],
    'but not a size that two dishes have, or one that says more than its measure'
);
rollback to empty;

select t.publish(array[t.offering(
    'centre',
    t.group('Добавки', 0, 9, array[
        t.extra('centre', 'Сыр', 60), t.extra('centre', 'Бекон', 70), t.extra('centre', 'Бекон', 90),
        t.extra('centre', 'Грибы', 40), t.extra('centre', 'Перец', 30)
    ]),
    t.group('Убрать', 0, 9, array[t.extra('centre', 'Лук', 0), t.extra('centre', 'Перец', 0)])
)]);
select t.load('far', t.offering(
    'far',
    t.group('Добавки к пицце', 0, 9, array[
        t.extra('far', 'Сыр', 65), t.extra('far', 'Сыр', 95), t.extra('far', 'Бекон', 75),
        t.extra('far', 'грибы', 45), t.extra('far', 'Лук', 20), t.extra('far', 'Перец', 35)
    ]),
    t.group('Убрать', 0, 9, array[t.extra('far', 'Перец', 0)])
));
select bag_eq('table t.suggested_modifier', array[
    'OPTION Сыр 65', 'OPTION Сыр 95', 'OPTION Бекон 75', 'ALIAS грибы 45', 'OPTION Лук 20',
    'ALIAS Перец 35', 'ALIAS Перец 0'
], 'a modifier is an alias only of its one namesake of the same kind');
select t.accept();
select bag_eq(
    $$select jsonb_path_query(t.menu('far'), '$.option_sets[*].groups[*].options[*].price')::int$$,
    array[6500, 9500, 7500, 4500, 2000, 3500, 0], 'so every modifier is served at its own price'
);

select finish();
rollback;
