\ir undoing.psql

-- now() stands still, so what has been done so far is moved into the past.
alter table platform.audit_log alter created_at set default now() - interval '1 day';
select t.restaurant();
select t.publish(t.dishes());
alter table platform.audit_log alter created_at set default now();

create function t.restore(seen text default null) returns void language sql as $$
    select t.as_request('restore');
    select t.call('restore_catalog', (now() - '1h'::interval)::text, null, seen);
$$;

select t.import(t.dishes() || t.dish('New tea', 120));
select t.stop('{"Hawaii": 0}');
select t.settle();
select t.as_request('edit');
select t.edit('product', 'Tea', '{"description": "Green"}');
select t.as_request('rebind');
select t.call('rebind_variant', t.variant_id('Tea'), t.id('New tea')::text);
select t.as_request('more');
select t.add('product', '{"name": "Soup"}');
select t.remove('option', 'Ham');
insert into catalog.product_visibility (restaurant_id, product_id, is_by_head_office, reason, hidden_by)
values (t.restaurant_id(), t.row_id('product', 'Pepperoni')::bigint, true, 'None left', 'me');
create table t.seen as
select t.call('preview_restore', (now() - '1h'::interval)::text) #> '{0,preview_restore}' as preview;
select bag_eq(
    $$select jsonb_path_query(preview, '$.subjects[*].name') #>> '{}' from t.seen$$,
    array['Tea', 'Soup', 'Ham', 'Hawaii'], 'the preview lists all that has changed since the moment'
);

savepoint start; -- noqa: PRS
select t.remember();
select t.restore(preview ->> 'last_entry_id') from t.seen;
select bag_eq(
    'select name, description from catalog.product',
    $$values ('Pepperoni', null), ('Hawaii', null), ('Tea', null)$$, 'the content goes back'
);
select isnt_empty($$select from catalog.option where name = 'Ham'$$, 'with what was deleted');
select is(t.product('Tea') #>> '{variants,0,price}', '12000', 'a rebind stays, and its price');
select is(t.product('Hawaii') #> '{variants,0,available}', 'false', 'and so does a stop');
select isnt_empty('select from catalog.product_visibility', 'and a hiding');
select t.undo('restore');
select t.is_as_remembered('going back can be undone');
rollback to start;

select t.edit('product', 'Tea', '{"subtitle": "Unseen"}');
select throws_ok(
    $$select t.restore(preview ->> 'last_entry_id') from t.seen$$, 'PT409', 'STALE_VERSION last_entry_id',
    'an edit made after the preview is not overwritten unseen'
);
select throws_ok($$select t.call('restore_catalog', '2999-01-01')$$, 'PT422', 'INVALID_VALUE moment');
insert into platform.audit_log (actor, action, entity_type, entity_id, diff)
values ('me', 'UPDATE', 'catalog.tag', '1', '{"name": {"before": "a", "after": "b"}}');
select throws_ok('select t.restore()', 'PT409', 'CANNOT_UNDO moment', 'it cannot go back past the upgrade');

select finish();
rollback;
