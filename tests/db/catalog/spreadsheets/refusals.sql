\ir ../../support.psql
\ir ../office.psql
\ir sheets.psql

select t.export();
select t.type('Ketchup', 'Colour', 'red');
select t.type('Pie', 'Name', ' ');
select t.type('Pie', 'Slug', 'Tea');
select t.type('Pie', 'Status', 'sold out');
select t.type('Pie', 'Subtitle', repeat('x', 201));
select t.put('Pie', 'Description', '{"error": "#NAME?"}');
select t.type('Pie', 'Composition', '#ИМЯ?');
select t.type('Pie', 'Tags', 'Hot; Cold');
select t.put('Pie', 'SEO H1', '{"date": "2027-02-01"}');
select t.type('Pie', 'Max per order', '2,5');
select t.type('Tea', 'Description', 'A good cell');
select t.type('Pie/One', 'Weight', '1,250');
select t.type('Pie/One', 'Min quantity', '300');
select t.type('Pie/One', 'Quantity step', '01.май');
select is(
    array(select left(f, 44) from unnest(t.findings()) as f),
    array(select left(f, 44) from unnest(array[
        'Colour: Write a colour as # and three or six hexadecimal digits',
        'Name: It cannot be empty.',
        'Slug: Two products cannot share an address on the site',
        'Status: It must be one of: draft, published, archived.',
        'Subtitle: It must be text of at most 200 characters.',
        $$Description: This is a formula's error. To keep text$$,
        $$Composition: This is a formula's error. To keep text$$,
        'Tags: There is no "Cold". Check the spelling, or add it',
        'SEO H1: The spreadsheet has turned this into a date.',
        'Max per order: It must be a whole number from 1 to 999.',
        'Weight: This could be thousands or a fraction.',
        'Min quantity: Give the minimum in kilograms or litres',
        'Quantity step: It must be a number.'
    ]) as f),
    'each bad cell is named at once'
);
select is(t.review() #> '{changes,can_apply}', 'false', 'the review does not offer to apply it');
select throws_ok('select t.import_file()', 'PT422', 'BAD_FILE', 'and its good cells are not imported');

select t.export('csv');
select t.type('Ketchup', 'Slug', 'ketchup');
insert into t.cell
select
    sheet,
    90 as line,
    place,
    heading,
    case heading when 'Name' then '"Other"' else value end as value
from t.cell
where line in (select l.line from t.lines('Tea') as l);
delete from t.cell
where place > 8 and line in (select l.line from t.lines('Soup/L') as l);
select t.type('Pie', 'ID', '');
select t.type('Soup', 'ID', 'product-1-00000000');
select bag_eq(
    'select left(unnest(t.findings()), 28)',
    array[
        'ID: The row has no ID. A spr', 'ID: No export of the last ye', 'ID: The row has fewer cells ',
        'Slug: An option has no such ', 'ID: Row 4 has the same ID, w'
    ],
    'rows that are new, unknown, cut or repeated are refused'
);

select t.export();
delete from t.cell
where heading = 'ID' and sheet = 'Variants';
select alike((t.findings())[1], ': There is no column "ID".%', 'a sheet without its IDs is not skipped');

select t.export();
select t.type('Pie', 'Categories', '');
select is(t.review() #>> '{changes,refusal,code}', 'WOULD_BLOCK', 'the checklist holds for a file too');

select t.export();
select t.type('Tea', 'Description', 'From the file');
select t.type('Pie', 'Description', 'From the file');
select t.edit('product', 'Tea', '{"description": "From a colleague"}');
select t.edit('product', 'Pie', '{"subtitle": "From a colleague"}');
select t.edit('product', 'Soup', '{"subtitle": "From a colleague"}');
select is(
    jsonb_path_query_array(t.review(), '$.changes.conflicts[*].field') @> '["description", "subtitle"]'
    and t.review() #> '{changes,undecided}' = '2',
    true, 'an edited row that has changed since the export is a conflict'
);
select throws_ok('select t.import_file()', 'PT409', null, 'which stops the import');
select is(t.import_file('{"*": "keep"}'), 1, 'until it is decided');
select is(
    array[
        t.saved('Tea', 'description'), t.saved('Pie', 'description'), t.saved('Pie', 'subtitle'),
        t.saved('Soup', 'subtitle')
    ],
    array['From a colleague', 'From the file', 'From a colleague', 'From a colleague'],
    'keeping leaves the later changes, as does a row that the file did not edit'
);
select t.import_file('{"*": "overwrite"}');
select is(t.saved('Tea', 'description'), 'From the file', 'and overwriting takes the file''s');

insert into iam.admin_user (email, full_name) values ('other@example.com', 'Other');
insert into iam.admin_user_role (user_id, role_code)
select
    id,
    'CONTENT_MANAGER' as role_code
from iam.admin_user
where full_name = 'Other';
select throws_ok(
    format($$select t.request('select import_catalog(%s)', 'other')$$, t.upload()), 'PT404', null,
    'an upload is only its sender''s'
);

select finish();
rollback;
