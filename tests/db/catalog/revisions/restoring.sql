\ir ../../support.psql
\ir ../office.psql

select t.restaurant();
select t.restaurant('far', 'another chain');
select t.publish(array[t.dish('Pie 25 см', 450), t.dish('Pie 30 см', 590), t.dish('Tea', 100)]);
select t.import(array[
    t.dish('Pie 25 см', 450), t.dish('Pie 30 см', 590), t.dish('Tea', 100), t.dish('New', 460)
]);
select t.import(array[t.dish('Far', 470)], 'far');
select t.served();

create function t.alias(owner text, dish text) returns void language sql
as $$ select catalog.add_alias(t.variant_id(owner)::bigint, t.id(dish), null); select t.commit() $$;
create function t.delete(dish text) returns void language sql
as $$ select t.call('delete_variant', t.variant_id(dish), t.version('product', 'Pie')) $$;
create function t.add_variant(dish text) returns void language sql as $$
    select t.call('add_variant', t.row_id('product', 'Pie'), t.version('product', 'Pie'), t.id(dish)::text)
$$;
-- The primary, then the aliases from the oldest, of the variant on a dish.
create function t.sources(dish text) returns text[] language sql as $$
    select array_agg(name order by s.alias_id nulls first)
    from catalog.variant_source s, unnest('{Pie 25 см,New,Far}'::text[]) name
    where s.variant_id = t.variant_id(dish)::bigint and s.dish_id = t.id(name)
$$;

select t.alias('Pie 25 см', 'Far');
-- now() stands still, so only an edit of the product itself makes a new revision.
select t.edit('product', 'Pie', '{"subtitle": "Before"}');
create table t.before as select t.version('product', 'Pie') as revision;
select t.edit('product', 'Pie', '{"subtitle": "After"}');
create function t.restore() returns void language sql as $$
    select t.call('restore_product', t.row_id('product', 'Pie'), t.version('product', 'Pie'), revision)
    from t.before
$$;

savepoint start; -- noqa: PRS
select t.edit('product', 'Pie', '{"is_sold_alone": false}');
update catalog.product_revision set content = content - 'is_sold_alone';
select t.restore();
select results_eq(
    $$select subtitle, is_sold_alone from catalog.product where name = 'Pie'$$,
    $$values ('Before', false)$$,
    'a field that is newer than the revision keeps its value'
);
rollback to start;

select t.delete('Pie 25 см');
select t.restore();
select is(t.product('Pie', 'far') #>> '{variants,0,price}', '47000', 'a restored variant sells by its alias');
select is(status, 'MAPPED', 'and triage follows') from catalog.item_triage
where iiko_item_id = t.id('Far');
delete from catalog.variant_alias;
select t.restore();
select is(t.sources('Pie 25 см'), '{Pie 25 см}', 'an alias removed afterwards stays removed');
rollback to start;

select catalog.rebind_variant(t.variant_id('Pie 25 см')::bigint, t.id('New'), null);
select t.delete('New');
select t.restore();
select is(t.sources('New'), '{New,Far,Pie 25 см}', 'a revision from before a rebind gives the last ids');
rollback to start;

select t.delete('Pie 25 см');
select t.alias('Tea', 'Far');
select t.restore();
select is(t.sources('Pie 25 см'), '{Pie 25 см}', 'an alias that another has taken stays there');
rollback to start;

select t.alias('Tea', 'Far');
select t.delete('Pie 25 см');
select t.restore();
select is(t.sources('Pie 25 см'), '{Pie 25 см,Far}', 'but one that they shared is shared again');
rollback to start;

select t.delete('Pie 25 см');
select t.add_variant('Pie 25 см');
select catalog.rebind_variant(t.variant_id('Pie 25 см')::bigint, t.id('New'), null);
select t.restore();
select is(t.sources('New'), '{New,Pie 25 см,Far}', 'a variant added again inherits the aliases');
select is(count(*), 3::bigint, 'and gets no twin') from catalog.product_variant;

select finish();
rollback;
