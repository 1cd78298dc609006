\ir ../files.psql

select t.store('wide', 3000, 1000);
select t.store('small', 700, 600);

select is(t.cut('wide', 'card'), '1000,0 1000x1000 > 320x320', 'a cover is the largest central box');
select is(t.cut('wide', 'option'), '0,0 3000x1000 > 48x16', 'a contained picture is whole');
select is(t.cut('small', 'card@2x'), '50,0 600x600 > 600x600', 'a box under the full size is not enlarged');
select is(t.cut('small', 'detail@2x'), null, 'a box under the minimum is not rendered');

update media.file set focal_x = 0.7;
select is(t.cut('wide', 'card'), '1600,0 1000x1000 > 320x320', 'the box centres on the focal point');
update media.file set focal_x = 1;
select is(t.cut('wide', 'card'), '2000,0 1000x1000 > 320x320', 'and stops at the edge');

select t.render(t.file('wide'));
select media.set_crop(t.file('wide'), 'card', '{"x": 100, "y": 50, "width": 900, "height": 700}');
select is(t.cut('wide', 'card'), '200,50 700x700 > 320x320', 'a crop of another shape is trimmed');
select is(t.cut('wide', 'card@2x'), '200,50 700x700 > 640x640', 'the denser preset shares the crop');
select set_eq(
    $$select preset from media.missing_rendition where file_id = t.file('wide')$$,
    array['card', 'card@2x'], 'only that slot is rendered again'
);

select media.set_crop(t.file('wide'), 'card', '{"x": 0, "y": 0, "width": 400, "height": 400}');
select t.render(t.file('wide'));
select is_empty(
    $$select from media.rendition where preset = 'card@2x'$$, 'no denser rendition shows an old crop'
);
select media.set_crop(t.file('wide'), 'card', null);
select is(t.cut('wide', 'card'), '2000,0 1000x1000 > 320x320', 'null takes a crop away');

select throws_ok(format('select media.set_crop(t.file(%L), %L, %L)', 'wide', 'card', box), 'PT422', code)
from (
    values
    ('{"x": 0, "y": 0, "width": 319, "height": 900}', 'IMAGE_TOO_SMALL crop'),
    ('{"x": 2700, "y": 0, "width": 400, "height": 400}', 'INVALID_VALUE crop'),
    ('{"x": -1, "y": 0, "width": 400, "height": 400}', 'INVALID_VALUE crop'),
    ('{"width": 400, "height": 400}', 'INVALID_VALUE crop')
) as refused (box, code);

select t.store(concat(w, 'x', h), w, h)
from unnest('{1,33,161,641,1001,4033}'::int[]) as w, unnest('{1,47,400,799,3025}'::int[]) as h;
select is_empty(
    $$select from media.planned_rendition p join media.file f on f.id = p.file_id
      where p.width > p.box_width or p.height > p.box_height
          or p.x + p.box_width > f.width or p.y + p.box_height > f.height
          or abs(p.width * p.box_height - p.height * p.box_width) > greatest(p.box_width, p.box_height)$$,
    'no size of picture is enlarged, or stretched by more than a pixel'
);

select pgmq.purge_queue('images');
select media.save_preset(('story', 90, 160, 'cover', 90, 160, null, null));
select set_eq(
    $$select (message ->> 'file_id')::bigint from pgmq.q_images$$, 'select id from media.file',
    'a new preset is rendered for every file'
);

select finish();
rollback;
