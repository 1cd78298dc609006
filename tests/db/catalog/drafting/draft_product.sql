\ir ../../support.psql

select t.restaurant();
select t.restaurant('north');

create function t.item(category text, name text, price numeric default 100, groups jsonb[] default '{}')
returns jsonb language sql as $$
    select t.dish(name, price, groups, jsonb_build_object(
        'id', t.id(category || name), 'sku', '0' || price, 'category', jsonb_build_object('name', category)
    ))
$$;
create function t.sized(name text, variadic sizes text[]) returns jsonb[] language sql as $$
    select array(
        select t.item('Пироги', name)
            || jsonb_build_object('sizeId', t.id(s.place || s.size), 'sizeName', s.size)
            || jsonb_build_object('sizePosition', s.place)
        from unnest(sizes) with ordinality s (size, place)
    )
$$;
-- A product's variants, a line each: "axis: value", or the variant's own name.
create function t.sizes(product text) returns text[] language sql
as $$ select array(
    select coalesce(v.name, a.code || ': ' || o.name)
    from catalog.product p
    join catalog.product_variant v on v.product_id = p.id
    left join catalog.variant_option o on o.id = v.variant_option_id
    left join catalog.variant_axis a on a.id = o.axis_id
    where p.name = product order by v.position
) $$;

create table t.first as
select
    array[
        t.item('m_СУПЫ', e'm_СУП ДНЯ\n(острый)', 250, array[
            t.group('К супу', 0, 2, array[t.modifier('-СМЕТАНА', 30), t.modifier('- хлеб', 0)])
        ]) || '{"description": "Вода, перец. КБЖУ 250/10/12/30"}',
        t.item('Подарки', 'Морс', 0), t.item('Напитки', 'Морс'), t.item('Wok', '宫保鸡丁', 7),
        t.item('Пицца', 'РАНЧО 30СМ')
    ]
    || t.sized('Киш', '24 см (стандарт)', '18 см (маленький)')
    || t.sized('Тарт', '18 см (маленький)', '24 см')
    || t.sized('Курник', '1,5 кг', '1 кг') || t.sized('Чизкейк', 'L', 'L+', 'L') as dishes;
select t.publish(dishes) from t.first;

select results_eq(
    'select name, slug, composition from catalog.product order by id limit 5',
    $$values ('Суп дня (острый)', 'sup-dnya-ostryy', null), ('Морс', 'mors-podarki', null),
        ('Морс', 'mors', null), ('宫保鸡丁', 'wok-07', null), ('Ранчо 30 см', 'rancho-30-sm', null)$$,
    'a draft has a name for a menu, a slug to be known by, and no copy of iiko''s text'
);
select is(t.sizes('Суп дня (острый)'), array['Суп дня (острый)'], 'a lone variant is named like its product');
select is(name || ' ' || slug, 'Супы supy', 'so is a category') from catalog.category
order by id limit 1;
select results_eq(
    'select name from catalog.option order by 1', $$values ('Сметана'), ('Хлеб')$$,
    'where a modifier with a dash has a price, dashes are bullets'
);

select is(
    t.sizes('Киш'), '{size: 18 см (маленький),size: 24 см (стандарт)}',
    'iiko''s own sizes go on an axis, from the smallest up'
);
select is(t.sizes('Курник'), '{weight: 1 кг,"weight: 1,5 кг"}', 'the axis is that of their measure');
select is(t.sizes('Чизкейк'), '{size: L,size: L+,L}', 'no two sizes of a product share a value');
select is(count(*), 1::bigint, 'products share one') from catalog.variant_option
where name like '18 см%';

select t.publish(dishes || t.item('m_СУПЫ', 'Уха') || t.item('Пицца', 'РАНЧО 35СМ')) from t.first;
select is(t.sizes('Ранчо'), '{size: 30 см,size: 35 см}', 'a second size takes the first out of the name');
select is(count(*), 1::bigint, 'a later dish finds its category') from catalog.category
where slug like 'supy%';

select t.publish(
    array[t.item('Пицца', 'Бургер', 300, array[t.group('Ещё', 0, 1, array[t.modifier('-лук', 0)])])], 'north'
);
select isnt_empty($$select from catalog.option where name = '-лук'$$, 'a dash that may mean "no" is kept');

select t.settle();
select t.twice('north', t.item('Пицца', 'Бургер', 300, array[
    t.group('Ещё', 0, 1, array[t.modifier('-лук', 0) || '{"name": "БЕЗ ЛУКА"}'])
]) || jsonb_build_object('name', e'm_БУРГЕР\nBBQ'));
select catalog.accept_new_name(id) from catalog.binding_incident
where type = 'NAME_CHANGED';
select is(t.sizes('Бургер BBQ'), '{Бургер BBQ}', 'an accepted name is tidied, for a product and its variant');
select isnt_empty($$select from catalog.option where name = 'Без лука'$$, 'and for an option');

select finish();
rollback;
