\ir ../../support.psql
\ir ../office.psql

select t.add('category', '{"name": "Food"}');
select t.add('category', '{"name": "Soups", "parent_id": <category Food>}');
select t.add('category', '{"name": "Salads"}');

create function t.tree() returns text language sql as $$
    select string_agg(concat_ws('/', p.name, c.name), ' ' order by p.name nulls first, c.position)
    from catalog.category c left join catalog.category p on p.id = c.parent_id
$$;
create function t.move(name text, siblings text, previous text, parent text) returns void language sql
as $$
    select t.call(
        'move_category', t.row_id('category', name), t.version('category', name),
        t.ids(siblings), t.ids(previous), t.ids(parent)
    )
$$;

select throws_ok(
    $$ select t.move('Salads', '{<category Salads>}', '{<category Soups>}', '<category Food>') $$,
    'PT409', 'STALE_LIST category_ids', 'a move must list its new siblings'
);
select t.move('Salads', '{<category Salads>,<category Soups>}', '{<category Soups>}', '<category Food>');
select is(t.tree(), 'Food Food/Salads Food/Soups', 'a category gets its parent and its place at once');
select t.move('Soups', '{<category Soups>,<category Food>}', '{<category Food>}', null);
select is(t.tree(), 'Soups Food Food/Salads', 'and returns to the top');
select throws_ok(
    $$ select t.call(
        'reorder_categories', t.ids('{<category Food>,<category Soups>}'),
        t.ids('{<category Food>,<category Soups>}')
    ) $$,
    'PT409', 'STALE_LIST previous_ids', 'an order made from a stale one does not undo a colleague''s'
);

select t.add('axis', '{"name": "Size"}');
select t.add('axis', '{"name": "Volume"}');
select t.add('axis_value', '{"name": "Small", "axis_id": <variant_axis Size>}');
select t.add('axis_value', '{"name": "Large", "axis_id": <variant_axis Size>}');
select t.add('axis_value', '{"name": "Litre", "axis_id": <variant_axis Volume>}');
create function t.order_values(ids text) returns void language sql as $$
    select t.call('reorder_axis_values', t.ids(ids), t.ids('{<variant_option Small>,<variant_option Large>}'))
$$;

select t.order_values('{<variant_option Large>,<variant_option Small>}');
select is(
    t.request('select name from axis_values where position > 0 order by position'),
    '[{"name": "Large"}, {"name": "Small"}]', 'the values of one axis are ordered apart from the rest'
);
select throws_ok(
    $$ select t.order_values('{<variant_option Large>,<variant_option Litre>}') $$,
    'PT409', 'STALE_LIST ids', 'an order that mixes two lists is refused'
);
select throws_ok(
    $$ select t.order_values('{<variant_option Small>,<variant_option Large>}') $$,
    'PT409', 'STALE_LIST previous_ids', 'and so is one made from a stale order'
);

select t.add('tag', '{"name": "Hot"}');
select t.add('tag', '{"name": "Mild"}');
select t.add('product', '{"name": "Chili", "tag_ids": [<tag Hot>]}');
select t.edit('grid', 'Soups', '{"items": [
    {"product_id": <product Chili>}, {"product_id": <product Chili>}, {"type": "card"}
]}');
select is(
    t.request('select name, product_count from tags'),
    '[{"name": "Hot", "product_count": 1}, {"name": "Mild", "product_count": 0}]', 'a tag counts its products'
);
select is(
    t.request($$
        select c.product_count, g.item_count from categories c join grids g on g.id = c.grid_id
        where c.name = 'Soups'
    $$),
    '[{"product_count": 1, "item_count": 3}]', 'a product that a grid shows twice is counted once'
);

insert into media.file (sha256, kind, state, size_bytes, width, height, original_name)
values ('wide', 'image', 'READY', 1, 3000, 1000, 'wide');
select is(
    t.request($$
        select c.x, c.width, m.focal_x from media m, preview_crops(m.id, 0.7, 0.5) c where c.preset = 'thumb'
    $$),
    '[{"x": 1600, "width": 1000, "focal_x": 0.5}]', 'a focal point can be tried without saving it'
);

select finish();
rollback;
