\ir ../../support.psql
\ir ../office.psql

select t.restaurant();
select t.publish(t.dishes());

create function t.category(name text) returns jsonb language sql
return jsonb_path_query_first(
    t.served(), '$.categories[*] ? (@.name == $name)', jsonb_build_object('name', name)
);
create function t.page(slug text) returns text language sql as $$
    select t.served();
    select t.product_page(slug) #>> '{product,slug}';
$$;

select t.add('category', '{"name": "Food"}');
select is(t.category('Food'), null, 'an empty category is not served');
select t.edit('category', 'Pizza', '{"parent_id": <category Food>}');
select is(t.category('Food') -> 'grid', '[]', 'a parent is served for its children');
select throws_ok(
    $$select t.edit('category', 'Drinks', '{"parent_id": <category Pizza>}')$$,
    'PT422', 'TOO_DEEP parent_id', 'a child has no children'
);
select throws_ok(
    $$select t.edit('category', 'Food', '{"parent_id": <category Drinks>}')$$,
    'PT422', 'TOO_DEEP parent_id', 'a parent has no parent'
);
select t.remove('category', 'Food');
select is(t.category('Pizza') -> 'parent_id', 'null', 'the children of a deleted category move up');

select t.add('category', '{"name": "Hot", "grid_id": <grid Drinks>}');
select t.edit('grid', 'Drinks', format('{"items": [
    {"type": "banner", "title": "Over", "ends_at": "%1$s"},
    {"type": "card", "title": "Now", "starts_at": "%1$s", "ends_at": "%3$s"},
    {"product_id": <product Tea>, "size": "2x1"},
    {"type": "video", "title": "Soon", "starts_at": "%2$s"}
]}', now() - interval '1 hour', now() + interval '1 hour', now() + interval '2 hours'));
select is(
    t.category('Hot') -> 'grid',
    t.ids('[{"type": "card", "title": "Now"},
        {"type": "product", "product_id": <product Tea>, "size": "2x1"}]')::jsonb,
    'an item is served between its dates'
);
select is(t.category('Drinks') -> 'grid', t.category('Hot') -> 'grid', 'categories share a grid');
select is(changes_at, now() + interval '1 hour', 'the snapshot knows its next date')
from storefront.menu_snapshot;
select throws_ok($$select t.remove('grid', 'Drinks')$$, 'PT409', 'IN_USE', 'a grid in use stays');

select is(t.product('Tea') ->> 'primary_category_id', t.row_id('category', 'Drinks'), 'a product has a home');
select t.edit('product', 'Tea', '{"primary_category_id": <category Hot>}');
select is(t.product('Tea') ->> 'primary_category_id', t.row_id('category', 'Hot'), 'that can be chosen');
select t.edit('category', 'Hot', '{"enabled": false}');
select is(
    t.product('Tea') ->> 'primary_category_id', t.row_id('category', 'Drinks'), 'and is always in the menu'
);

select t.edit('product', 'Tea', '{"slug": "Чёрный чай"}');
select t.edit('product', 'Tea', '{"slug": "black-tea"}');
select is(
    array[t.page('tea'), t.page('chernyy-chay')], '{black-tea,black-tea}', 'every former slug resolves'
);
select t.add('product', '{"name": "TEA"}');
select is(t.page('tea'), 'black-tea', 'a new product does not take a former slug by itself');
select throws_ok($$select t.page('tea-2')$$, 'PT404', 'UNKNOWN_PRODUCT slug', 'a draft has no page');
select t.edit('product', 'Hawaii', '{"slug": "tea"}');
select is(t.page('tea'), 'tea', 'but a person may hand it over');

select t.edit('product', 'Tea', '{"is_secret": true}');
select t.edit('grid', 'Drinks', '{"items": null}');
select is(t.product('Tea'), null, 'a secret product is not in the menu');
select is(t.page('black-tea'), 'black-tea', 'but is served by its slug, with no placement');

select t.edit_variant('Pepperoni 30 см', '{"is_default": true}');
select is(
    t.product('Pepperoni') ->> 'default_variant_id', t.variant_id('Pepperoni 30 см'), 'a default is chosen'
);
select t.stop('{"Pepperoni 30 см": 0}');
select is(
    t.product('Pepperoni') ->> 'default_variant_id', t.variant_id('Pepperoni 25 см'),
    'and gives way while it is stopped'
);
select throws_ok(
    $$select t.edit_variant('Pepperoni 30 см', '{"variant_option_id": <variant_option 25 см>}')$$,
    'PT422', 'INVALID_VALUE variant_option_id', 'two variants do not share a value of the axis'
);
select t.edit_variant('Tea', '{"weight_override": 250}');
select t.served();
select is(
    t.product_page('black-tea') #> '{product,variants,0,weight}',
    '{"value": 250, "unit": "MILLILITER"}', 'an overridden weight keeps iiko''s unit'
);

create function t.extras() returns text language sql as $$
    select t.served();
    select regexp_replace((t.choices('Hawaii'))[1], '.*: | \d+ \d..\d', '', 'g');
$$;
select t.edit('product', 'Hawaii', jsonb_build_object('option_ids', option_ids)::text)
from catalog.product_content
where name = 'Hawaii';
select is(t.extras(), 'Olives, Ham', 'options sent back unchanged keep iiko''s order');
select t.edit('product', 'Hawaii', '{"option_ids": [<option Ham>, <option Olives>]}');
select is(t.extras(), 'Ham, Olives', 'options take the order that they are given');
select t.bulk('{Hawaii,Pepperoni}', '{"remove_option_ids": [<option Olives>]}');
select is(t.extras(), 'Ham', 'options come off in bulk');
select t.bulk('{Hawaii,Pepperoni}', '{"add_option_ids": [<option Olives>]}');
select is(t.extras(), 'Ham, Olives', 'and go on at the end');
select is(t.choices('25 см'), '{"Base 1..1: Thin 0 0..1"}', 'but are offered only where iiko has them');

select finish();
rollback;
