\ir ../../support.psql
\ir ../office.psql
\ir sheets.psql

select t.edit('product', 'Pie', $${
    "subtitle": "=1+1", "description": "One\r\nTwo 🌶", "seo_h1": "007", "seo_title": "'@home",
    "tag_ids": [<tag 8 марта>], "max_per_order": 5, "on_sale_from": "2020-03-01"
}$$);
update catalog.product_variant set weight_override = 1.125;

create function t.untouched(format text, language text) returns jsonb language sql as $$
    select t.export(format, language);
    select jsonb_build_array(r -> 'problem_count', r -> 'note_count', r #> '{changes,total}', t.import_file())
    from t.review() r;
$$;
select is(t.untouched(f, l), '[0, 0, 0, 0]', format('an untouched %s in %s changes nothing', f, l))
from unnest('{xlsx,csv}'::text[]) as f, unnest('{en,ru}'::text[]) as l;

select t.export('csv', 'ru');
select is(
    array(
        select t.shown('Pie', h)
        from unnest('{Подзаголовок,SEO: H1,SEO: заголовок,Теги,iiko: артикул,Статус}'::text[]) as h
    ) || t.shown('Tea', 'iiko: цена'),
    array[$$'=1+1$$, $$'007$$, $$''@home$$, $$'8 марта$$, $$'00412$$, 'опубликован', '50,5'],
    'in a CSV, an apostrophe keeps text from becoming a formula, a number or a date'
);
select t.type('Pie', 'Подзаголовок', '=1+1');
select t.type('Pie', 'SEO: H1', '7');
select t.type('Pie', 'Описание', E'One\nTwo ?? ');
select t.type('Pie', 'Продаётся отдельно', 'ИСТИНА');
select t.type('Pie', 'Максимум в заказе', '5,00');
select t.type('Pie', 'В продаже с', '01.03.2020');
select t.type('Pie', 'iiko: артикул', '412');
select t.type('Pie/One', 'Вес', '1.125');
select is(t.findings() || t.findings('notes'), '{}', 'what saving does to cells is no fault');
select is(t.import_file(), 0, 'and no change');

select t.export(ids => array[t.row_id('product', 'Soup')::bigint]);
select bag_eq(
    $$select distinct sheet, line from t.cell$$, $$values ('Products', 2), ('Variants', 2), ('Variants', 3)$$,
    'a filtered export has only its products, their variants and their options'
);

select t.export();
select t.type('Tea', 'Description', E' =SUM(A1)\r\nHot ');
select t.type('Tea', 'Slug', 'Чёрный чай');
select t.type('Tea', 'Tags', 'hot, 8 МАРТА; Salt, pepper');
select t.type('Tea', 'Categories', 'pizza');
select t.put('Tea', 'Secret', 'true');
select t.put('Tea', 'On sale until', '{"date": "2099-01-31"}');
select t.type('Tea', 'iiko: price', '1');
select t.type('Pie', 'Subtitle', '');
select t.type('Pie', 'Tags', '');
select t.type('Pie', 'Status', 'Черновик');
select t.type('Soup/L', 'Weight', '1 250,5');
select t.type('Soup/L', 'Default', 'да');
select t.type('Ketchup', 'Kind', 'sauce');
select t.put('Ketchup', 'Description', '42');
select is(
    t.findings('notes'), array[$$iiko: price: iiko's columns are for reading. Change this in iiko.$$],
    'an edit in a column of iiko is told of, and not imported'
);
select is(t.saved('Tea', 'description'), null, 'a review changes nothing');

update t.cell set place = 100 - place
where heading <> 'ID';
delete from t.cell
where heading = 'Composition';
create table t.before as select * from catalog.sheet_row;
select set_config('vitrina.request_id', 'import', true);
select is(t.import_file(), 4, 'a file with columns moved and removed is imported');
select is(
    array(
        select t.saved('Tea', f)
        from unnest('{description,is_secret,on_sale_until,iiko_price}'::text[]) as f
    ) || t.saved('Pie', 'status') || t.saved('Pie', 'subtitle') || t.saved('Ketchup', 'description'),
    array[E'=SUM(A1)\nHot', 'true', '2099-01-31', '50.5', 'DRAFT', null, '42'],
    'each cell is read as it was meant'
);
select is(t.saved('Tea', 'slug'), platform.slugify('Чёрный чай'), 'a slug is made as in the editor');
select is(t.import_file(), 0, 'importing the file again changes nothing');

select t.export();
select is(
    array[
        t.shown('Tea', 'Tags'), t.shown('Tea', 'Categories'), t.shown('Pie', 'Tags'),
        t.shown('Soup/L', 'Weight'),
        t.shown('Soup/L', 'Default'), t.shown('Soup/S', 'Default')
    ],
    array['Hot; Salt, pepper; 8 марта', 'Pizza', '', '1250.5', 'yes', 'no'],
    'lists are replaced, and a new default variant takes over'
);

select set_config('vitrina.request_id', 'undo', true);
select t.call('undo_request', 'import');
select bag_eq(
    $$select kind, row_id, fields - '{version,updated_at,published_at}'::text[] from catalog.sheet_row$$,
    $$select kind, row_id, fields - '{version,updated_at,published_at}'::text[] from t.before$$,
    'an import is undone as one step'
);

select set_config('vitrina.request_id', '', true);
select t.export();
select t.type('Tea', 'Subtitle', 'For spring');
select t.call('save_launch', '{"name": "Spring"}');
create table t.launch as select id::text from launch.launch;
select t.call('in_launch', id, 'import_catalog', format('{"spreadsheet_id": %s}', t.upload())) from t.launch;
select is(t.saved('Tea', 'subtitle'), null, 'an import into a launch leaves the live catalog alone');
select
    is(
        t.request(format($$select subtitle from products_in_launch(%s) where name = 'Tea'$$, id)),
        '[{"subtitle": "For spring"}]', 'and shows inside the launch'
    )
from t.launch;

select finish();
rollback;
