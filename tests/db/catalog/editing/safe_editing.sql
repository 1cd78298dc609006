\ir ../../support.psql
\ir ../office.psql

select t.restaurant();
select t.publish(t.dishes());
select t.served();

select throws_ok(call, 'PT422', 'WOULD_BLOCK', 'a published product is not blocked by ' || what)
from (
    values
    ($$select t.edit('product', 'Pepperoni', '{"option_ids": []}')$$, 'detaching its required option'),
    ($$select t.bulk('{Tea,Pepperoni}', '{"remove_option_ids": [<option Thin>]}')$$, 'doing so in bulk'),
    ($$select t.edit('option', 'Thin', '{"enabled": false}')$$, 'disabling the option'),
    ($$select t.edit('option', 'Thin', '{"modifier_ids": null}')$$, 'unbinding the option'),
    ($$select t.remove('option', 'Thin')$$, 'deleting the option'),
    (
        format($$select t.add('group_profile', '{"group_key": "%s", "is_hidden": true}')$$, t.id('Base')),
        'hiding the group'
    ),
    ($$select t.edit_variant('Tea', '{"enabled": false}')$$, 'disabling its last variant'),
    ($$select t.call('delete_variant', t.variant_id('Tea'), t.version('product', 'Tea'))$$, 'deleting it'),
    (
        $$select t.call('add_variant', t.row_id('product', 'Tea'), t.version('product', 'Tea'),
            t.id('Pepperoni 25 см')::text)$$,
        'a variant whose required group has no option'
    ),
    ($$select t.edit('grid', 'Drinks', '{"items": []}')$$, 'emptying its grid'),
    (
        $$select t.edit('grid', 'Drinks',
            '{"items": [{"product_id": <product Tea>, "ends_at": "2001-01-01"}]}')$$,
        'an end in the past'
    ),
    ($$select t.bulk('{Tea}', '{"remove_category_ids": [<category Drinks>]}')$$, 'unplacing it in bulk'),
    ($$select t.edit('category', 'Drinks', '{"enabled": false}')$$, 'disabling its category'),
    ($$select t.edit('category', 'Drinks', '{"grid_id": <grid Pizza>}')$$, 'changing the grid'),
    ($$select t.remove('category', 'Drinks')$$, 'deleting its category')
) as attempt (call, what);

select lives_ok(
    $$select t.bulk('{Tea}', '{"remove_category_ids": [<category Drinks>],
        "add_category_ids": [<category Pizza>]}')$$,
    'an edit is judged by where it ends'
);
select t.edit('product', 'Tea', '{"is_secret": true}');
select t.bulk('{Tea}', '{"remove_category_ids": [<category Pizza>]}');
select throws_ok(
    $$select t.edit('product', 'Tea', '{"is_secret": false}')$$,
    'PT422', 'WOULD_BLOCK', 'a product that stops being secret needs a place'
);
select t.bulk('{Tea,Hawaii}', '{"status": "DRAFT"}');
select lives_ok($$select t.edit('product', 'Tea', '{"is_secret": false}')$$, 'a draft may have blockers');
select throws_ok(
    $$select t.bulk('{Hawaii,Tea}', '{"status": "PUBLISHED"}')$$,
    'PT422', 'NOT_PUBLISHABLE', 'one blocker refuses a bulk publication'
);
select t.bulk('{Hawaii,Tea}', '{"status": "PUBLISHED", "add_category_ids": [<category Drinks>]}');
select throws_ok('delete from catalog.product', 'PT409', 'NEVER_DELETED', 'not even a DBA deletes a product');

select t.import(
    (t.dishes())[2:3] || t.dish('Tea', 100, array[t.group('Cup', 1, 1, array[t.modifier('Paper', 0)])])
);
select is(
    jsonb_path_query_array(catalog.published_blockers(), '$.rule'),
    '["VARIANT_NOT_IN_IIKO", "REQUIRED_GROUP_EMPTY"]', 'iiko can give published products blockers'
);
select lives_ok(
    $$select t.edit('product', 'Tea', '{"subtitle": "Hot"}'),
        t.edit_variant('Pepperoni 25 см', '{"name": "S"}'),
        t.edit('category', 'Pizza', '{"description": "Round"}')$$,
    'and they prevent no edit'
);
select throws_ok(
    $$select t.edit('option', 'Thin', '{"enabled": false}')$$, 'PT422', 'WOULD_BLOCK', 'nor excuse another'
);
select t.import(t.dishes());

select t.commit();
select iam.act_as(id) from iam.admin_user;
select
    throws_ok(
        format('%s; %s; select t.commit()', first.change, second.change), 'PT422', 'WOULD_BLOCK',
        'a later change in the same edit does not hide a blocker'
    )
from (
    values
    ($$update catalog.category set enabled = false where name = 'Drinks'$$),
    ($$delete from catalog.product_option where product_id = t.row_id('product', 'Pepperoni')::bigint$$)
) as first (change)
cross join (
    values
    ($$update catalog.product_variant set weight_override = 1 where id = t.variant_id('Tea')::bigint$$),
    ('update catalog.option_iiko_binding set option_id = option_id')
) as second (change);
update catalog.product set description = 'Edited during an import', status = status;
delete from catalog.product_option
where product_id = 0;
select is(blockers, null, 'an edit that changes nothing on the checklist does not wait for it')
from catalog.open_edit;
update catalog.category set description = 'Edited too';
select is(compared_ids, '{}', 'one of categories compares no product with iiko') from catalog.open_edit;
update catalog.product_variant set weight_override = 300
where id = t.variant_id('Tea')::bigint;
select is(compared_ids, array[t.row_id('product', 'Tea')::bigint], 'one of a variant compares its product')
from catalog.open_edit;
update catalog.product_variant set weight_override = null;
select is(compared_ids, null, 'and one of several compares all') from catalog.open_edit;
select t.import((t.dishes())[1:3]);
select lives_ok('select t.commit()', 'nor does one that an import adds while the edit is open');
select t.request('select 1');
select t.import(t.dishes());

update catalog.product set status = 'DRAFT'
where name = 'Tea';
select t.commit();
select iam.act_as(id) from iam.admin_user;
update catalog.product_variant set weight_override = 300
where id = t.variant_id('Tea')::bigint;
select is(compared_ids, '{}', 'an edit of a draft compares no product') from catalog.open_edit;
select t.commit();
select t.request('select 1');
update catalog.product set status = 'PUBLISHED'
where name = 'Tea';

create function t.restore(name text, revision text) returns void language sql as $$
    select t.call('restore_product', t.row_id('product', name), t.version('product', name), revision)
$$;
select t.edit_variant('Pepperoni 25 см', '{"weight_override": 400}');
select t.add('tag', '{"name": "Spicy"}');
create table t.before as
select
    t.product('Pepperoni') as served,
    t.version('product', 'Pepperoni') as revision;
select t.edit('product', 'Pepperoni', '{"slug": "p", "subtitle": "New", "tag_ids": [<tag Spicy>]}');
select t.edit_variant('Pepperoni 30 см', '{"is_default": true, "name": "L"}');
select t.call('delete_variant', t.variant_id('Pepperoni 25 см'), t.version('product', 'Pepperoni'));
select t.restore('Pepperoni', revision) from t.before;
select is(t.product('Pepperoni'), served, 'a revision brings back fields, lists and deleted variants')
from t.before;

select t.edit('product', 'Pepperoni', '{"slug": "p", "subtitle": "New"}');
select t.edit('product', 'Hawaii', '{"slug": "pepperoni"}');
select t.restore('Pepperoni', revision) from t.before;
select is(t.product('Pepperoni'), served || '{"slug": "p"}', 'but not a slug that another product has now')
from t.before;

select t.call('delete_variant', t.variant_id('Pepperoni 25 см'), t.version('product', 'Pepperoni'));
update catalog.product_variant set iiko_dish_id = t.id('Pepperoni 25 см')
where iiko_dish_id = t.id('Pepperoni 30 см');
select lives_ok(
    $$select t.restore('Pepperoni', revision) from t.before$$, 'nor a variant whose dish another has now'
);

create function t.waiting() returns setof timestamptz language sql
as $$ select vt from pgmq.q_events where message ->> 'handler' = 'storefront.on_catalog_changed' $$;
select t.served();
select t.edit('product', 'Tea', '{"subtitle": "First"}');
select is(t.menu() #>> '{products,2,subtitle}', 'Hot', 'the old snapshot serves during the debounce');
create table t.due as select t.waiting();
select ok(waiting >= now() + interval '5 seconds', 'which is five seconds') from t.due;
select t.edit('product', 'Tea', '{"subtitle": "Second"}');
select results_eq('select t.waiting()', 'table t.due', 'a further edit joins it and does not postpone it');
update pgmq.q_events set vt = now();
select t.edit('product', 'Tea', '{"subtitle": "Third"}');
select is(t.menu() #>> '{products,2,subtitle}', 'Third', 'and none holds back one that is due');

select finish();
rollback;
