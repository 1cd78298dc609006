\ir ../../support.psql
\ir ../office.psql

select t.restaurant();
select t.publish(t.dishes());
select t.commit();

create function t.rules() returns jsonb language sql
return t.request('select is_sold_alone, max_per_order from products where name = ''Tea''') -> 0;
create table t.drafted as select t.version('product', 'Tea') as revision;

select t.edit('product', 'Tea', '{"is_sold_alone": false, "max_per_order": 4}');
select is(t.rules(), '{"is_sold_alone": false, "max_per_order": 4}', 'both rules are fields of a product');

select
    throws_ok(
        format($$select t.edit('product', 'Tea', '{"max_per_order": %s}')$$, typed),
        'PT422', 'INVALID_VALUE max_per_order', 'a limit cannot be ' || typed
    )
from unnest('{0,-1,1000,1.5,true}'::text[]) as typed;
select throws_ok(
    $$select t.edit('product', 'Tea', '{"is_sold_alone": null}')$$,
    'PT422', 'REQUIRED is_sold_alone', 'a product is sold alone or it is not'
);

select t.call('restore_product', t.row_id('product', 'Tea'), t.version('product', 'Tea'), revision)
from t.drafted;
select is(t.rules(), '{"is_sold_alone": true, "max_per_order": null}', 'a revision brings its rules back');

select finish();
rollback;
