\ir ../files.psql

select t.restaurant();
select t.publish(array[t.dish('Pie', 5, array[t.group('Extras', 0, 1, array[t.modifier('Ham', 1)])])]);
select t.store(name, 2400, 1600) from unnest('{main,hover,side,slice,other}'::text[]) as name;
select t.store('tiny', 90, 90);
select t.store('clip', 1280, 600, 'video');
select media.receive_upload('unread', 'image', 'unread');

select platform.set_setting('require_image', 'true');
create function t.rules() returns jsonb language sql as $$
    select jsonb_path_query_array(catalog.publication_blockers(id), '$.rule') from catalog.product
$$;
create function t.of_variant(name text) returns jsonb language sql as $$
    select t.image($1, jsonb_build_object('role', 'MAIN', 'variant_id', id)) from catalog.product_variant
$$;
select t.give('pie', t.image('hover', '{"role": "HOVER"}'), t.of_variant('slice'));
select is(t.rules(), '["NO_MAIN_IMAGE"]', 'the checklist asks for a main image of the product itself');

select throws_ok(format('select t.give(%L, t.image(%L))', 'pie', name), state, code)
from (
    values
    ('tiny', 'PT422', 'IMAGE_TOO_SMALL images.0.media_id'),
    ('clip', 'PT422', 'NOT_FOUND images.0.media_id'),
    ('unread', 'PT409', 'FILE_NOT_READY images.0.media_id')
) as refused (name, state, code);
select throws_ok(
    $$select t.give('pie', t.image('main'), t.image('side', '{"role": "MAIN"}'))$$,
    'PT422', 'INVALID_VALUE images', 'there is one main image'
);
select throws_ok(
    $$update catalog.category set image_id = t.file('tiny')$$, 'PT422', 'IMAGE_TOO_SMALL image_id'
);

select t.give(
    'pie', t.image('side', '{"role": "GALLERY", "alt": "Side"}'), t.image('hover', '{"role": "HOVER"}'),
    t.image('main', '{"role": "MAIN"}'), t.of_variant('slice')
);
select is(t.rules(), '[]', 'and is met by one');
select is(t.menu() #> '{products,0,images}', '[]', 'a picture with no renditions is not in the menu');
select t.render(t.file('main'), '{thumb}');
select is(
    t.menu() #> '{products,0,images}',
    jsonb_build_array(jsonb_build_object(
        'role', 'MAIN', 'alt', 'Pie', 'color', '#102030', 'presets', jsonb_build_object(
            'thumb', jsonb_build_object('src', '/media/' || min(recipe), 'width', 160, 'height', 160)
        )
    )),
    'the menu has only the renditions that exist'
) from media.rendition;

select t.render(id) from media.file
where state <> 'PENDING';
select is(t.shown('$.products.images[0]'), '{card,card@2x,detail,detail@2x,thumb}', 'all come in time');
select is(
    jsonb_path_query_array(t.menu(), '$.products.images.role'), '["MAIN", "HOVER", "GALLERY"]',
    'the main image is first'
);
select is(t.menu() #>> '{products,0,images,2,alt}', 'Side', 'alt text may be given for one use');
select is(jsonb_array_length(t.variant('Pie') -> 'images'), 1, 'a variant has its own images');

create temporary table earlier as select
    version,
    t.menu() #> '{products,0}' as product
from catalog.product;
select t.give('pie', t.image('other'));
select catalog.restore_product(p.id, p.version, e.version) from catalog.product as p, earlier as e;
select is(t.menu() #> '{products,0}', product, 'history brings images back') from earlier;
select t.give('pie', t.image('other'));
select media.delete_file(t.file('side'));
select catalog.restore_product(p.id, p.version, e.version) from catalog.product as p, earlier as e;
select is(jsonb_array_length(t.menu() #> '{products,0,images}'), 2, 'but for those deleted since');

update catalog.category set image_id = t.file('other');
update catalog.option set image_id = t.file('other');
insert into catalog.badge (code, name, image_id) values ('new', 'New', t.file('other'));
select t.edit('pie', jsonb_build_object('badge_ids', array[id])) from catalog.badge;
update catalog.grid_item set (size, image_id) = ('1x2', t.file('other'));
insert into catalog.grid_item (grid_id, type, size, video_id, position) select
    id,
    'video' as type,
    '2x1' as size,
    t.file('clip') as video_id,
    9 as position
from catalog.grid;
select is(t.shown(path::jsonpath), presets::text[], path) from (
    values
    ('$.categories.image', '{category,category@2x}'),
    ('$.options.image', '{option,option@2x}'),
    ('$.products.badges.image', '{badge,badge@2x}'),
    ('$.categories.grid[0].image', '{tall,tall@2x}'),
    ('$.categories.grid[1].image', '{wide,wide@2x}')
) as places (path, presets);
select throws_ok(
    $$update catalog.grid_item set size = '1x2' where type = 'video'$$, 'PT422', 'IMAGE_TOO_SMALL video_id',
    'an item cannot outgrow its poster'
);

select set_eq(
    $$select kind from catalog.media_use where file_id = t.file('other')$$,
    array['category', 'option', 'badge', 'grid'], 'the library knows every use'
);
select throws_ok(format('select media.delete_file(t.file(%L))', name), 'PT409', 'IN_USE')
from unnest('{main,slice,other,clip}'::text[]) as name;

select platform.set_setting('media_url', 'https://cdn.example.com/Menu');
select matches(
    t.menu() #>> '{categories,0,grid,1,video,src}', '^https://cdn.example.com/Menu/[0-9a-f]{24}\.mp4$',
    'addresses follow the media_url setting'
);

select finish();
rollback;
