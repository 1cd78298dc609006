\ir ../../support.psql
\ir ../office.psql
\ir sheets.psql

create function t.inside(call text, args text) returns jsonb language sql
return t.call('in_launch', (select l.id::text from launch.launch as l), call, args) #> '{0,in_launch}';

create function t.import_inside(decisions text default 'null') returns jsonb language sql
return t.inside('import_catalog', format('{"spreadsheet_id": %s, "decisions": %s}', t.upload(), decisions));

create function t.set_status(status text) returns void language sql
as $$ select t.call('set_launch_status', l.id::text, l.version::text, $1) from launch.launch l $$;

create function t.catalog() returns setof text language sql as $$
    select concat(kind, row_id, fields - '{version,updated_at,published_at}'::text[]) from catalog.sheet_row
$$;

create table t.before as select t.catalog() as fields;
select t.call('save_launch', '{"name": "Spring"}');
select t.inside('save_product', t.ids(format(
    '{"product_id": <product Tea>, "version": %s, "fields": {"subtitle": "By hand"}}',
    t.version('product', 'Tea')
)));
select t.export();
select t.type('Tea', 'Description', 'By file');
select t.type('Tea', 'Tags', 'Hot');
select t.type('Tea', 'Categories', 'Pizza');
select t.type('Soup/L', 'Default', 'yes');

select throws_ok(
    'select t.import_inside()', 'PT409', 'CONFLICT decisions',
    'a file does not silently take back what a colleague has put into the launch'
);
select t.import_inside('{"*": "keep"}');
select bag_eq('select t.catalog()', 'select fields from t.before', 'the live catalog stays as it is');

select t.set_status('LIVE');
select t.export();
select is(
    array[
        t.shown('Tea', 'Subtitle'), t.shown('Tea', 'Description'), t.shown('Tea', 'Tags'),
        t.shown('Tea', 'Categories'), t.shown('Soup/L', 'Default')
    ],
    array['By hand', 'By file', 'Hot', 'Pizza', 'yes'], 'the work of both goes live together'
);
select t.set_status('ENDED');
select bag_eq('select t.catalog()', 'select fields from t.before', 'and ends together');

select finish();
rollback;
