\ir ../../support.psql

select t.restaurant();
select throws_ok('select catalog.draft_catalog(t.restaurant_id())', 'PT409', 'NOTHING_IMPORTED');

create function t.pie(size text, place int, is_default boolean default false)
returns jsonb language sql as $$
    select t.dish('Pie', 100 * place, extra => jsonb_build_object(
        'sizeId', t.id(size), 'sizeName', size, 'sizePosition', place, 'isDefault', is_default,
        'category', '{"id": "7", "name": "Pies"}'::jsonb
    ))
$$;
create function t.pizza(variadic toppings text[]) returns jsonb language sql as $$
    select t.dish('Pepperoni', 590, array[
        t.group('Добавки', 0, 5, array(select t.modifier(name, 60) from unnest(toppings) name))
    ])
$$;
create view t.drafted as
select
    p.slug,
    array(
        select c.name from catalog.placement as x
        inner join catalog.category as c on x.category_id = c.id
        where x.product_id = p.id
        order by c.id
    ) as categories,
    array(
        select catalog.variant_name(v) || case when v.is_default then '*' else '' end
        from catalog.product_variant as v
        where v.product_id = p.id
        order by v.position
    ) as variants,
    array(
        select o.name from catalog.product_option as x
        inner join catalog.option as o on x.option_id = o.id
        where x.product_id = p.id
        order by o.id
    ) as options
from catalog.product as p
where p.status <> 'ARCHIVED'
order by p.id;

select t.import(array[
    t.pizza('Ham', 'Olives', 'Onion'), t.pie('small', 1), t.pie('large', 2, true),
    t.dish('Fork', 0), t.dish('Fork', 0, extra => '{"category": {"name": "Extras"}}'),
    t.dish('Fork', 5, extra => jsonb_build_object('id', t.id('another fork')))
]);
select is(
    catalog.draft_catalog(t.restaurant_id()), (3, 4, 5, 3)::catalog.content_totals, 'it counts what it drafts'
);
select results_eq(
    'table t.drafted',
    $$values ('pepperoni', '{Pizza}'::text[], '{Pepperoni*}'::text[], '{Ham,Olives,Onion}'::text[]),
        ('pie', '{Pies}', '{small,large*}', '{}'),
        ('fork-pizza', '{Pizza,Extras}', '{Fork*}', '{}'),
        ('fork', '{Pizza}', '{Fork*}', '{}')$$,
    'a product for each dish, in each of its categories, with its sizes and options'
);
select is(t.menu() -> 'products', '[]', 'drafts are not served');
select is(
    catalog.draft_catalog(t.restaurant_id()), (0, 0, 0, 0)::catalog.content_totals,
    'a second run adds nothing'
);

update catalog.category set enabled = false
where name = 'Pies';
select results_eq(
    $$select slug, blockers #>> '{0,rule}', is_priced_zero from catalog.publish_drafts(t.restaurant_id())$$,
    $$values ('pepperoni', null, false), ('pie', 'NO_ACTIVE_CATEGORY', false),
        ('fork-pizza', 'FREE', true), ('fork', null, false)$$,
    'publishing says what failed and why, and what is priced zero'
);

update catalog.category set name = 'Our pies', enabled = true
where name = 'Pies';
update catalog.product set status = 'DRAFT', slug = 'spicy'
where slug = 'pepperoni';
update catalog.product set status = 'ARCHIVED'
where slug = 'fork';
delete from catalog.product_variant
where iiko_size_id = t.id('small');
delete from catalog.option
where name = 'Onion';
delete from catalog.product_option
where option_id = (select min(o.id) from catalog.option as o);

select t.publish(array[
    t.pizza('Ham', 'Olives', 'Onion', 'Corn'),
    t.pie('small', 1),
    t.pie('large', 2),
    t.pie('huge', 3),
    t.dish('Fork', 0), t.dish('Fork', 5, extra => jsonb_build_object('id', t.id('another fork'))),
    t.dish('Tart', 9, extra => '{"category": {"id": "7", "name": "Renamed in iiko"}}')
]);
select results_eq(
    'table t.drafted',
    $$values ('spicy', '{Pizza}'::text[], '{Pepperoni*}'::text[], '{Olives,Corn}'::text[]),
        ('pie', '{Our pies}', '{large*,huge}', '{}'),
        ('fork-pizza', '{Pizza,Extras}', '{Fork*}', '{}'),
        ('tart', '{Our pies}', '{Tart*}', '{}')$$,
    'a later run adds what is new, and undoes nothing that a person renamed or removed'
);
select results_eq(
    $$select slug from catalog.product where status = 'DRAFT'$$, $$values ('spicy')$$,
    'what a person unpublished stays a draft'
);

select t.restaurant('park');
select t.import(array[t.pizza('Ham', 'Olives', 'Onion', 'Corn', 'Basil')], 'park');
select catalog.draft_catalog(t.restaurant_id('park'));
select t.import(array[t.pizza('Ham', 'Olives', 'Onion', 'Corn', 'Basil', 'Mint')], 'park');
select catalog.draft_catalog(t.restaurant_id());
select is(options, '{Olives,Corn,Basil}', 'an earlier draft gains the options of the restaurant drafted')
from t.drafted
where slug = 'spicy';

-- As if a person had made the pie.
delete from catalog.drafted_product
where product_id = (
    select p.id from catalog.product as p
    where p.slug = 'pie'
);
select t.import(array[
    t.pizza('Olives'), t.pie('small', 1), t.pie('large', 2), t.pie('huge', 3),
    t.pie('tiny', 4) || jsonb_build_object('groups', t.pizza('Olives') -> 'groups'),
    t.dish('Fork', 0), t.dish('Tart', 9)
]);
select catalog.draft_catalog(t.restaurant_id());
select results_eq(
    $$select variants, options from t.drafted where slug = 'pie'$$,
    $$values ('{large*,huge,tiny}'::text[], '{}'::text[])$$,
    'a product that a person made gains a size, but no option'
);

select finish();
rollback;
