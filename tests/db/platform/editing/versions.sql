\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant();
select t.owner();
create function t.rename(kind text, version integer, name text) returns void language sql as $$
    select t.request(format(
        'select update_%s(%s, %L, %L)', kind,
        case kind when 'restaurant' then t.restaurant_id() else (select id from franchise.legal_entity) end,
        version, jsonb_build_object('name', name)
    ), 'chain')
$$;

select t.rename('restaurant', 0, 'First');
select t.rename('legal_entity', 0, 'First');
select
    throws_ok(
        format($$select t.rename(%L, 0, 'Second')$$, kind), 'PT409', 'STALE_VERSION version',
        'a stale form does not overwrite a ' || kind
    )
from unnest('{restaurant,legal_entity}'::text[]) as kind;
select is(
    t.request('select name, version from restaurants union all select name, version from legal_entities'),
    '[{"name": "First", "version": 1}, {"name": "First", "version": 1}]',
    'the first save stands, at a new version'
);
select throws_ok(
    $$select t.rename('restaurant', null, 'Second')$$, 'PT422', 'REQUIRED version',
    'the version cannot be left out'
);

select t.add('product', '{"name": "Tea"}');
select t.add('product', '{"name": "Pie"}');
select t.edit('product', 'Pie', '{"subtitle": "Hot"}');
create function t.archive(versions text) returns void language sql as $$
    select t.call('edit_products', t.ids('{<product Tea>,<product Pie>}'), versions, '{"status": "ARCHIVED"}')
$$;
select throws_ok(
    $$select t.archive('{0,0}')$$, 'PT409', 'STALE_VERSION versions', 'one stale product stops a bulk edit'
);
select throws_ok($$select t.archive('{0}')$$, 'PT422', 'REQUIRED versions', 'each product needs its version');
select t.archive('{0,1}');
select is(t.request('select distinct status from products'), '[{"status": "ARCHIVED"}]', 'then it works');

select finish();
rollback;
