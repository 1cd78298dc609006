\ir ../../media/files.psql

select t.restaurant();
select t.publish(array[t.dish('Pie', 5)]);
select t.render(t.store(name, 2400, 1600)) from unnest('{first,second,third,unused}'::text[]) as name;

create function t.set_main(name text) returns void language sql as $$
    select set_config('vitrina.request_id', name, true);
    select t.give('pie', t.image(name));
    select set_config('vitrina.request_id', '', true);
$$;
create function t.images() returns text[] language sql return array(
    select f.original_name from catalog.product_image as i inner join media.file as f on i.media_id = f.id
);
create function t.delete(name text) returns void language sql as $$
    select set_config('vitrina.permissions', '{catalog.write}', true);
    select api_admin.delete_media(t.file(name));
$$;

savepoint bare; -- noqa: PRS
insert into catalog.drafted_picture (
    product_id, variant_id, address, state, file_id, requested_by, request_id
)
values (
    (select id from catalog.product), (select id from catalog.product_variant), 'iiko', 'DOWNLOADED',
    t.file('third'), 'me', 'copying'
);
set local vitrina.actor = 'system';
select catalog.attach_picture_copies();
select is(t.images(), '{third}', 'a copy of iiko''s picture arrives later');
set local vitrina.actor = 'me';
select catalog.undo_request('copying');
select is(t.images(), '{}', 'and is undone with the edit that asked for it');
rollback to bare;

select t.set_main('first');
select t.set_main('second');
create table t.first as select t.file('first') as id, media.thumbnail_url(t.file('first')) as url;
select t.delete('first');
select media.on_prune();
select is(t.file('first'), null, 'a picture that the history needs leaves the library');
select is_empty(
    'select key from media.stored_object where unreferenced_since is not null', 'but its objects are kept'
);
select is(
    catalog.show_changes(catalog.changes_to_undo('second'))
    #> '{subjects,0,changes,0,pictures}' ->> id::text,
    url, 'and the preview shows it'
) from t.first;

savepoint start; -- noqa: PRS
select catalog.undo_request('second'), t.commit();
select is(t.images(), '{first}', 'an undo brings it back');
select isnt(t.shown('$.products[0].images[0]'), '{}', 'ready to be served');
rollback to start;

select is(
    media.receive_upload('first', 'image', 'again'), id, 'uploaded again, it is the same file'
) from t.first;
rollback to start;

select t.set_main('third');
select throws_ok(
    $$select catalog.undo_request('second')$$, 'PT409', 'CONFLICT decisions', 'a later photo is a conflict'
);
select catalog.undo_request('second', '{"*": "overwrite"}');
select is(t.images(), '{first}', 'and if overwritten, there is still one main photo');
rollback to start;

select t.delete('unused');
select bag_eq('select id from media.removed_file', 'select id from t.first', 'a file never used is not kept');
update media.removed_file set removed_at = now() - interval '401 days';
select media.on_prune();
select is_empty('select from media.removed_file', 'nor any, once its edits are too old to undo');
rollback to start;

select set_config('vitrina.request_id', 'framing', true);
update media.file set alt = 'A pie', focal_x = 0.1 where id = t.file('second');
insert into media.crop values (t.file('second'), 'card', 0, 0, 1200, 1200);
select set_config('vitrina.request_id', '', true);
select catalog.undo_request('framing');
select results_eq(
    $$select alt, focal_x, (select count(*) from media.crop) from media.file where id = t.file('second')$$,
    $$values (null, 0.5, 0::bigint)$$, 'a picture''s text, focus and crops are undone too'
);

select finish();
rollback;
