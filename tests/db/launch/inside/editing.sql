\ir ../launches.psql

select t.plan('Spring', '1 day');
create table t.before as
select
    t.served() as menu,
    (select count(*) from catalog.product_revision) as revisions;

select t.edit_inside('Spring', 'Tea', '{"subtitle": "Green"}');
select t.add_soup('Spring');
select t.inside('Spring', 'save_tag', '{"fields": {"name": "New"}}');
select t.edit_inside('Spring', 'Soup', format('{"tag_ids": [%s]}', t.seen('Spring', 'tags', 'New') -> 'id'));

select is(t.served(), (select b.menu from t.before as b), 'edits inside a launch leave the site as it is');
select is(
    ((select count(*) from catalog.product_revision), (select count(*) from catalog.tag)),
    ((select b.revisions from t.before as b), 0::bigint), 'and the catalog and its history'
);
select is(
    (t.seen('Spring', 'products', 'Tea') ->> 'subtitle', t.seen('Spring', 'tags', 'New') ->> 'product_count'),
    ('Green'::text, '1'::text), 'the ordinary views show them, and later edits build on them'
);
select is(
    t.request(format($$select name from search_products_in_launch(%s, 'green')$$, (t.launch('Spring')).id)),
    '[{"name": "Tea"}]', 'search finds them'
);
select is(
    t.inside('Spring', 'publication_checklist', format(
        '{"product_id": %s}', t.seen('Spring', 'products', 'Soup') -> 'id'
    )),
    '[]', 'a call that only reads is answered as inside too'
);

select t.edit('product', 'Tea', '{"description": "Hot"}');
select is(t.seen('Spring', 'products', 'Tea') ->> 'description', 'Hot', 'everyday edits show inside');
select is(t.shown('Spring') -> 'can_apply', 'true', 'and those of other fields are no conflict');

create table t.form as select t.seen('Spring', 'products', 'Tea') as tea;
create table t.saved as select t.edit_inside('Spring', 'Tea', '{"subtitle": "Black"}') as reply;
select is(
    (select s.reply -> 'version' from t.saved as s), t.seen('Spring', 'products', 'Tea') -> 'version',
    'a save gives the version that the next read has'
);
select throws_ok(
    format(
        $$select t.inside('Spring', 'save_product', '{"product_id": %s, "version": %s, "fields": {}}')$$,
        tea -> 'id', tea -> 'version'
    ),
    'PT409', 'STALE_VERSION version', 'a stale form is refused inside a launch too'
) from t.form;

select t.edit_inside('Spring', 'Tea', '{"subtitle": null}');
select is_empty(
    $$select from launch.change
      where (entity_type, entity_id) = ('catalog.product', t.row_id('product', 'Tea'))$$,
    'an edit that is put back leaves the launch'
);

select throws_ok(
    format($$select t.inside('Spring', 'save_category', '{"category_id": <category Drinks>, "version": %s,
        "fields": {"enabled": false}}')$$, t.seen('Spring', 'categories', 'Drinks') -> 'version'),
    'PT422', 'WOULD_BLOCK', 'the checklist holds inside'
);
select throws_ok(
    $$select t.inside('Spring', 'set_setting', '{"key": "require_image", "value": "true"}')$$,
    'PT422', 'NOT_IN_LAUNCH call', 'what a launch cannot gather is refused, and not done live'
);
select throws_ok(
    $$select t.inside('Spring', 'save_tag', '{"colour": 1}')$$, 'PT422', 'UNKNOWN_FIELD colour',
    'a wrong argument is named'
);

select t.call(
    'decide_launch', (t.launch('Spring')).id::text,
    format('{"catalog.product:%s": "keep"}', t.seen('Spring', 'products', 'Soup') -> 'id')
);
select is(
    array(select c.entity_type from launch.change as c), '{catalog.tag}',
    'a product is taken out of a launch with all its parts'
);

select finish();
rollback;
