\ir ../../media/files.psql

select t.restaurant();
select t.publish(array[t.dish('Pie', 5)]);
select t.store(name, 2400, 1600) from unnest('{main,side,slice,crumb,other}'::text[]) as name;
select t.store('tiny', 90, 90);
select t.store('modest', 700, 700);

create function t.of_variant(name text) returns jsonb language sql
as $$ select t.image($1, jsonb_build_object('variant_id', id)) from catalog.product_variant $$;
create function t.images() returns text[] language sql as $$ select array(
    select concat_ws(' ', f.original_name, i.role, case when i.variant_id is not null then 'variant' end)
    from catalog.product_image i join media.file f on f.id = i.media_id order by i.position
) $$;
create table t.earlier (version integer);
create function t.mark() returns void language sql
as $$ delete from t.earlier; insert into t.earlier select version from catalog.product $$;
create function t.restore() returns void language sql as $$
    select catalog.restore_product(p.id, p.version, e.version) from catalog.product p, t.earlier e;
    select t.commit();
$$;

select t.edit('pie', '{"subtitle": "First"}');
select t.mark();
select t.give('pie', t.of_variant('slice'), t.image('main'), t.image('side'), t.of_variant('crumb'));
select is(
    t.images(), '{slice MAIN variant,main MAIN,side GALLERY,crumb GALLERY variant}',
    'the first image of the product, and of each variant, is its main one'
);
select throws_ok(format('select t.give(%L, t.image(%L), %L)', 'pie', 'main', image), 'PT422', error)
from (
    values
    (t.image('tiny'), 'IMAGE_TOO_SMALL images.1.media_id'),
    ('{"media_id": 0}', 'NOT_FOUND images.1.media_id'),
    (t.image('side', '{"variant_id": 0}'), 'NOT_FOUND images.1.variant_id'),
    (t.image('side', '{"role": "BACK"}'), 'INVALID_VALUE images.1.role'),
    ('7', 'INVALID_VALUE images.1')
) as refused (image, error);

create function t.why_not(variadic images jsonb[]) returns text language plpgsql as $$
declare
    explanation text;
begin
    perform t.give('pie', variadic images);
    return null;
exception when sqlstate 'PT422' then
    get stacked diagnostics explanation = pg_exception_detail;
    return explanation;
end;
$$;
select is(
    t.why_not(t.image('main'), t.image('tiny')),
    '"tiny" is too small. This place needs at least 640×640 pixels, and the picture is 90×90.',
    'a refusal names the picture that is too small'
);
select is(
    t.why_not(t.image('main'), t.image('side'), t.image('other', '{"role": "MAIN"}')),
    'Images 1 and 3 are both the main one. Move one of them to the gallery.',
    'and the two that claim one role'
);

select t.give('pie', t.image('main'), t.of_variant('slice'));
select t.edit('pie', '{"subtitle": "Second"}');
select t.restore();
select results_eq(
    'select subtitle, t.images() from catalog.product',
    $$values ('First', '{main MAIN,slice MAIN variant}'::text[])$$,
    'a revision without images gives its texts, and the images stay'
);

select t.mark();
select t.edit('pie', '{"subtitle": "Third"}');
delete from catalog.product_variant;
select t.give('pie', t.image('other'));
select is(t.images(), '{other MAIN}', 'a product without variants takes a picture');
insert into catalog.product_variant (product_id, iiko_dish_id) select
    id,
    t.id('Pie') as dish_id
from catalog.product;
select t.restore();
select is(t.images(), '{main MAIN,slice MAIN variant}', 'a variant added again gets its picture back');

select t.give('pie', t.image('other'));
select media.delete_file(t.file('main'));
select t.restore();
select is(t.images(), '{other MAIN,slice MAIN variant}', 'a deleted main image leaves the current one');

select t.give('pie', t.image('modest'));
select t.mark();
select t.give('pie', t.image('other'));
update media.preset set (width, height, min_width, min_height) = (900, 900, 900, 900)
where name = 'detail';
select t.restore();
select is(t.images(), '{other MAIN}', 'as does one that is now too small');

select finish();
rollback;
