\ir ../../media/files.psql

create function t.pictured(name text, address text, groups jsonb[] default '{}') returns jsonb language sql
return t.dish(name, 100, groups, jsonb_build_object('picture', address));

-- Handles events, including those that wait for a second.
create function t.go_on() returns void language sql as $$
    update pgmq.q_events set vt = now();
    select t.settle();
$$;

create table t.listed (name text primary key, dish jsonb);

-- Adds dishes to iiko's menu, or changes them, and drafts what is new.
create function t.draft(variadic dishes jsonb[]) returns void language sql as $$
    insert into t.listed select d ->> 'name', d from unnest(dishes) d
    on conflict (name) do update set dish = excluded.dish;
    select t.import(array(select l.dish from t.listed l order by l.name));
    select catalog.draft_catalog(t.restaurant_id());
    select t.go_on();
$$;

create function t.downloads() returns text[] language sql
as $$ select array(select q.message ->> 'address' from pgmq.q_picture_downloads as q order by q.msg_id) $$;

create function t.message(address text) returns bigint language sql
as $$ select min(q.msg_id) from pgmq.q_picture_downloads as q where q.message ->> 'address' = address $$;

-- A picture's bytes are its address, so that a file can be told by where it came from.
create function t.copy_of(address text) returns bigint language sql
as $$ select id from media.file where sha256 = encode(sha256(convert_to(address, 'utf8')), 'hex') $$;

create function t.download(address text) returns void language sql
return catalog.finish_download(t.message(address), address, convert_to(address, 'utf8'));

-- Downloads and renders a picture, as the worker would.
create function t.serve(address text, side int default 1000) returns void language sql as $$
    select t.download(address);
    select media.record_original(t.copy_of(address), address, jsonb_build_object(
        'width', side, 'height', side
    ));
    select t.render(t.copy_of(address)), t.go_on();
$$;

create function t.fail(address text, may_pass boolean default false) returns void language sql as $$
    select catalog.fail_download(t.message(address), address, 'NOT_SERVED', '"It is gone."', may_pass);
    select t.go_on();
$$;

-- A product's images, a line each: "ROLE [size] address or name".
create function t.images(product_slug text) returns text[] language sql as $$
    select array(
        select concat_ws(' ', i.role, catalog.variant_name(v), case
            when f.storage_key like 'originals/%' then f.original_name else f.storage_key
        end)
        from catalog.product p join catalog.product_image i on i.product_id = p.id
        join media.file f on f.id = i.media_id left join catalog.product_variant v on v.id = i.variant_id
        where p.slug = product_slug order by i.position
    );
$$;

create function t.copies(of_name text) returns text[] language sql
as $$
    select array(
        select concat_ws(' ', state, error) from catalog.picture_copy where name = of_name order by id
    )
$$;

create function t.product_id(product_slug text) returns bigint language sql
as $$ select p.id from catalog.product as p where p.slug = product_slug $$;

select t.restaurant();
select t.store('own', 800, 800);

select t.draft(
    t.pictured('Pie', 'pie', array[t.group('Dips', 0, 1, array[t.modifier('Jam', 5, '{"picture": "jam"}')])]),
    t.pictured('Tart', 'pie'), t.dish('Plain', 100)
);
select is(t.downloads(), '{pie,jam}', 'drafting asks once for each address, products'' first');
select is(catalog.start_download(t.message('pie'), 'pie'), true, 'and the worker is told to fetch it');
select t.serve('pie');
select is(t.images('pie') || t.images('tart'), '{MAIN pie,MAIN pie}', 'dishes with one address share a file');
select results_eq(
    $$select original_name, folder from media.file where id = t.copy_of('pie')$$, $$values ('Pie', 'iiko')$$,
    'which the library has under the product''s name'
);
select results_eq(
    'select done, total from catalog.picture_copy_progress', 'values (1::bigint, 2::bigint)',
    'progress counts addresses'
);
select t.serve('jam', 60);
select is((select image_id from catalog.option), t.copy_of('jam'), 'an option takes a smaller picture');
select results_eq(
    'select done, total from catalog.picture_copy_progress', 'values (0::bigint, 0::bigint)',
    'and the copying has ended'
);

select t.draft(t.pictured('Flan', 'pie'));
select is(t.downloads() || t.images('flan'), '{MAIN pie}', 'an address that was copied is not fetched again');

select t.draft(
    t.pictured('Pizza 25 см', 'small'), t.pictured('Pizza 30 см', 'medium'),
    t.pictured('Pizza 35 см', 'small')
);
select t.serve('medium');
select is(t.images('pizza'), '{}', 'the size that comes first by chance does not become the main image');
select t.serve('small');
select is(
    t.images('pizza'), '{MAIN small,MAIN 30 см medium}', 'only a size that looks different has its own image'
);

select t.draft(t.pictured('Roll 25 см', 'dead'), t.pictured('Roll 30 см', 'roll'), t.pictured('Bun', 'tiny'));
select t.serve('roll');
select t.fail('dead');
select t.serve('tiny', 300);
select is(t.images('roll'), '{MAIN roll}', 'another size stands in for a dead picture');
select is(t.copies('Roll'), '{FAILED It is gone.,COPIED}', 'whose reason is kept');
select is(
    t.images('bun') || t.copies('Bun'),
    array['FAILED This place needs at least 640×640 pixels, and the picture is 300×300.'],
    'a small picture is not attached, and says what it lacks'
);

select t.draft(t.pictured('Wrap 25 см', 'wrap'), t.pictured('Wrap 30 см', 'late'));
select t.serve('wrap');
delete from catalog.product_variant
where iiko_dish_id = t.id('Wrap 30 см');
select catalog.start_download(t.message('late'), 'late');
select t.go_on();
select is(t.images('wrap'), '{MAIN wrap}', 'a product does not wait for a size that was deleted');
delete from t.listed
where name = 'Wrap 30 см';

select t.draft(t.pictured('Bun', 'bun'));
select is(t.downloads(), '{}', 'a picture that changes in iiko is not copied unasked');
select results_eq(
    'select * from catalog.copy_iiko_pictures()', 'values (2::bigint, 0::bigint)',
    'the action asks again for what failed, and for nothing else'
);
select t.go_on();
select t.serve('bun');
select t.serve('dead');
select is(
    t.images('bun') || t.images('roll'), '{MAIN bun,MAIN roll,MAIN 25 см dead}',
    'at iiko''s present address, and leaves the main image that a product has'
);

select t.draft(t.pictured('Soup', 'soup'), t.pictured('Stew', 'stew'), t.pictured('Broth', 'broth'));
select t.give(slug, t.image('own')) from unnest('{soup,stew,broth}'::text[]) as slug;
select t.edit('stew', '{"images": []}');
select is(catalog.start_download(t.message('stew'), 'stew'), false, 'what nobody waits for is not fetched');
select t.serve('soup');
select t.fail('broth');
select is(t.images('soup'), '{MAIN own}', 'a picture that a person sets during the copy stays');
select is(t.images('stew') || t.copies('Stew'), '{OVERRULED}', 'and so does its removal');
select is(t.copies('Broth'), '{OVERRULED It is gone.}', 'a failure ends when a person has chosen');

select t.edit('pie', '{"images": []}');
update catalog.option set image_id = null;
select results_eq(
    'select * from catalog.copy_iiko_pictures()', 'values (0::bigint, 0::bigint)',
    'the action does not bring back a copy that a person removed'
);
select catalog.copy_iiko_pictures(
    array[t.product_id('pie'), t.product_id('soup')], array(select id from catalog.option)
);
select t.go_on();
select t.download('jam');
select t.go_on();
select is(t.images('pie') || t.images('soup'), '{MAIN pie,MAIN own}', 'unless it is named, and has no image');
select is((select image_id from catalog.option), t.copy_of('jam'), 'bytes that the library has are reused');

select catalog.attach_picture_by_name(t.file('own'), array[t.product_id('pizza')], 'MAIN', '{}');
select is(t.images('pizza'), '{MAIN own}', 'a photo from a folder takes the place of iiko''s');
select catalog.record_revisions();
delete from catalog.product_image
where product_id = t.product_id('pizza');
select throws_ok(
    $$select catalog.attach_picture_by_name(t.file('own'), array[t.product_id('pizza')], 'MAIN', '{}')$$,
    'PT422', 'REMOVED', 'the folder does not bring back a photo that an editor removed'
);

select t.draft(t.pictured('Cake', 'busy'), t.pictured('Kvass', 'page'), t.pictured('Mors', 'poison'));
select t.fail('busy', may_pass => true);
select is(t.copies('Cake'), '{COPYING}', 'a fault that may pass is tried again');
update pgmq.q_picture_downloads set read_ct = case message ->> 'address' when 'poison' then 6 else 3 end;
select t.fail('busy', may_pass => true);
select is(t.copies('Cake'), '{FAILED It is gone.}', 'three times');
select catalog.start_download(t.message('poison'), 'poison');
select is(t.copies('Mors'), '{FAILED Downloading it failed five times.}', 'one that kills workers ends too');
select t.download('page');
select t.go_on();
select media.refuse_file(0, t.copy_of('page'), 'NOT_AN_IMAGE', '"It is a page."');
select t.go_on();
select is(t.copies('Kvass'), '{FAILED It is a page.}', 'the library''s refusal is the reason');

select t.draft(t.pictured('Tea', 'tea'), t.pictured('Juice', 'juice'));
select pgmq.purge_queue('images');
select t.download('tea');
select t.download('juice');
select media.delete_file(t.copy_of('juice'));
select media.record_original(t.copy_of('tea'), 'tea', '{"width": 2000, "height": 2000}');
select set_eq(
    $$select c.preset from pgmq.q_images q, media.claim_renditions(
        (q.message ->> 'file_id')::bigint, array(select jsonb_array_elements_text(q.message -> 'presets'))
    ) c where q.message ->> 'priority' = 'COPY'$$,
    '{thumb,card,card@2x,detail,option}'::text[], 'what a guest sees first is rendered first'
);
select media.finish_file(min(msg_id), t.copy_of('tea')) from pgmq.q_images;
select t.go_on();
select is(
    (select jsonb_agg(message order by msg_id) -> 1 from pgmq.q_images),
    jsonb_build_object('file_id', t.copy_of('tea'), 'priority', 'BACKGROUND'),
    'and the rest after all other files'
);
select is(t.copies('Juice'), '{FAILED The copy was deleted from the library.}', 'a deletion ends a copy');

select t.draft(t.pictured('Cola', 'cola'));
select platform.set_setting('copy_iiko_pictures', 'false');
select t.draft(t.pictured('Milk', 'milk'));
select is(t.copies('Cola') || t.copies('Milk'), '{}', 'the setting stops copies, and drafting starts none');
select throws_ok('select catalog.copy_iiko_pictures()', 'PT409', 'COPYING_IS_OFF', 'nor does the action');

select platform.set_setting('copy_iiko_pictures', 'true');
update catalog.product set status = 'PUBLISHED'
where slug = 'milk';
update catalog.product set status = 'ARCHIVED'
where slug = 'cola';
select catalog.request_drafts_pictures(array[t.product_id('milk')], '{}');
select is(t.copies('Milk'), '{}', 'drafting leaves the looks of a published product alone');
select catalog.copy_iiko_pictures();
select is(t.copies('Milk'), '{COPYING}', 'the action reaches a product that was there before');
select is_empty($$select from catalog.drafted_picture where address = 'cola'$$, 'but not an archived one');

select finish();
rollback;
