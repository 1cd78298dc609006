\ir undoing.psql

select t.restaurant();
select t.import(t.dishes());
select t.settle();
select t.remember();
select t.as_request('bootstrap');
select t.publish(t.dishes());
select t.as_request('other');

savepoint start; -- noqa: PRS
create table t.drafted as select t.catalog() as fields;
select t.undo('bootstrap');
select t.is_as_remembered('undoing a bootstrap leaves an empty catalog, and every dish new again');
select is(t.served() -> 'products', '[]', 'and an empty menu');
select t.undo('undo bootstrap');
select bag_eq('select t.catalog()', 'select fields from t.drafted', 'an undo can be undone');
select is(t.product('Tea') #>> '{variants,0,price}', '10000', 'and what came back is on sale');
rollback to start;

select t.edit('product', 'Hawaii', '{"subtitle": "Mine"}');
select is(t.conflicts('bootstrap'), '{EDITED Hawaii}', 'a new product that was edited since is a conflict');
select t.undo('bootstrap', '{"*": "keep"}');
select is(
    jsonb_path_query_array(t.served(), '$.products[*].name'), '["Hawaii"]', 'if kept, it stays on sale'
);
select bag_eq('select name from catalog.option', array['Olives', 'Ham', 'Garlic'], 'with its own options');
rollback to start;

select t.remember();
select t.as_request('bulk');
select t.bulk('{Pepperoni,Hawaii}', '{"status": "ARCHIVED", "remove_category_ids": [<category Pizza>]}');
select results_eq(
    $$select s ->> 'name', s #>> '{changes,0,diff,status,after}', s #>> '{changes,1,action}'
      from jsonb_array_elements(t.preview('bulk') -> 'subjects') s order by 1$$,
    $$values ('Hawaii', 'PUBLISHED', 'CREATE'), ('Pepperoni', 'PUBLISHED', 'CREATE')$$,
    'the preview says, product by product, what would change'
);
select is(status, 'ARCHIVED', 'and changes nothing') from catalog.product
where name = 'Hawaii';
savepoint archived; -- noqa: PRS
select t.undo('bulk');
select t.is_as_remembered('a bulk action is undone as one step');
select throws_ok($$select t.undo('bulk')$$, 'PT409', 'CANNOT_UNDO', 'and only once');
select results_eq(
    $$select e ->> 'request_id', e ->> 'kind', e ->> 'is_undone', e ->> 'may_undo'
      from jsonb_array_elements(t.request('select * from catalog_edits() limit 2')) e$$,
    $$values ('undo bulk', 'UNDO', 'false', 'true'), ('bulk', 'EDIT', 'true', 'true')$$,
    'the history has a line for each request'
);
rollback to archived;

select t.as_request('placed again');
select t.bulk('{Hawaii}', '{"add_category_ids": [<category Pizza>]}');
select is(t.conflicts('bulk'), '{RIVAL Hawaii}', 'a product is not put in one grid twice unasked');
rollback to archived;

select t.import(array_remove(t.dishes(), (t.dishes())[3]) || t.others());
select t.settle();
select is(
    t.preview('bulk') #>> '{refusal,details,0,product}', 'Hawaii',
    'the preview names a product that the checklist would stop'
);
select throws_ok($$select t.undo('bulk')$$, 'PT422', 'WOULD_BLOCK', 'an undo obeys the checklist');
select t.undo('bulk', t.ids('{"catalog.product:<product Hawaii>": "keep"}'));
select bag_eq(
    $$select name from catalog.product where status = 'PUBLISHED'$$, array['Pepperoni', 'Tea'],
    'and that product can be left out'
);
rollback to start;

select t.as_request('texts');
select t.edit('product', 'Tea', '{"subtitle": "First", "description": "First", "seo_h1": "First"}');
select t.as_request('later');
select t.edit('product', 'Tea', '{"subtitle": "Later", "description": "Later", "composition": "Later"}');
select is(t.conflicts('texts'), '{CHANGED Tea description,CHANGED Tea subtitle}', 'conflicts go by field');
select throws_ok($$select t.undo('texts')$$, 'PT409', 'CONFLICT decisions', 'and must be decided');
create table t.decided as select jsonb_build_object(
    p #>> '{conflicts,0,id}', 'overwrite', p #>> '{conflicts,1,id}', 'keep'
)::text as decisions
from t.preview('texts') as p;
savepoint decided; -- noqa: PRS
select t.undo('texts', decisions) from t.decided;
select results_eq(
    $$select subtitle, description, seo_h1, composition from catalog.product where name = 'Tea'$$,
    $$values ('Later', null, null, 'Later')$$, 'each as decided, and other fields stay'
);
rollback to decided;
select t.edit('product', 'Tea', '{"description": "Later still"}');
select throws_ok(
    $$select t.undo('texts', decisions) from t.decided$$, 'PT409', 'CONFLICT decisions',
    'a decision does not cover a value that nobody has seen'
);
select throws_ok($$select t.undo('texts', '{"*": "yes"}')$$, 'PT422', 'INVALID_VALUE decisions');
rollback to start;

select t.as_request('slug');
select t.edit('product', 'Tea', '{"slug": "chai"}');
select t.as_request('later');
select t.edit('product', 'Hawaii', '{"slug": "tea"}');
select is(t.conflicts('slug'), '{TAKEN Tea slug}', 'a slug that another product has taken is a conflict');
rollback to start;

select t.as_request('tag');
select t.add('tag', '{"name": "Hot"}');
select t.as_request('tagged');
select t.bulk('{Tea}', '{"add_tag_ids": [<tag Hot>]}');
select is(t.conflicts('tag'), '{USED Hot}', 'so is removing what has come into use');
select t.as_request('untagged');
select t.bulk('{Tea}', '{"remove_tag_ids": [<tag Hot>]}');
select t.undo('tag');
select is(t.conflicts('untagged'), '{NEEDS_GONE Tea}', 'and bringing back a link to what is gone');
rollback to start;

select t.remember();
select t.as_request('swap');
select t.edit('product', 'Tea', '{"slug": "x"}');
select t.edit('product', 'Hawaii', '{"slug": "tea"}');
select t.edit('product', 'Tea', '{"slug": "hawaii"}');
select t.edit_variant('Pepperoni 30 см', '{"is_default": true}');
select t.undo('swap');
select t.is_as_remembered('rows swap back their slugs, and which is the default');
rollback to start;

select t.import(t.dishes() || t.dish('New tea', 120));
select t.settle();
select t.as_request('named');
select t.edit_variant('Tea', '{"name": "Pot"}');
select t.as_request('rebind');
select t.call('rebind_variant', t.variant_id('Tea'), t.id('New tea')::text);
select throws_ok($$select t.undo('rebind')$$, 'PT409', 'CANNOT_UNDO request_id', 'a rebind has its own undo');
select t.undo('named');
select is(t.product('Tea') #>> '{variants,0,price}', '12000', 'and outlives the undo of an earlier edit');
rollback to start;

select t.as_request('hidden');
insert into catalog.product_visibility (restaurant_id, product_id, is_by_head_office, reason, hidden_by)
values (t.restaurant_id(), t.row_id('product', 'Tea')::bigint, true, 'None left', 'me');
select t.commit();
select iam.act_as(id) from iam.admin_user;
select set_config('vitrina.permissions', '{catalog.read,catalog.write}', true);
select throws_ok(
    $$select api_admin.undo_request('hidden')$$, 'PT403', 'FORBIDDEN', 'an undo needs what the edit did'
);
select set_config('vitrina.permissions', '{catalog.read,availability.write}', true);
select throws_ok($$select api_admin.undo_request('bootstrap')$$, 'PT403', 'FORBIDDEN');
select lives_ok($$select api_admin.undo_request('hidden')$$, 'and no more');
rollback to start;

insert into platform.audit_log (
    actor, action, entity_type, entity_id, diff, request_id, is_reversible, created_at
)
values
('me', 'UPDATE', 'catalog.tag', '1', '{"name": {"before": "a", "after": "b"}}', 'released', null, now()),
('me', 'UPDATE', 'catalog.tag', '1', '{"name": {"before": "b", "after": "c"}}', 'old', true, '2020-01-01');
select throws_ok(
    $$select t.undo('released')$$, 'PT409', 'CANNOT_UNDO request_id', 'an edit from before the upgrade'
);
select throws_ok(
    $$select t.undo('old')$$, 'PT409', 'CANNOT_UNDO request_id', 'or past the period, is refused'
);
select is(t.call('catalog_edits', null, 'released') #> '{0,may_undo}', 'false', 'and listed as such');
select throws_ok($$select t.undo('nothing')$$, 'PT404', 'NOT_FOUND request_id');

select finish();
rollback;
