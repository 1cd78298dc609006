\ir ../files.psql

create function t.preset(wanted text) returns text language sql
as $$
    select (p.name, p.width, p.height, p.fit, p.min_width, p.min_height)::text
    from media.preset p where p.name = wanted
$$;
create function t.listed(name text) returns text[] language sql
as $$
    select array_agg(k order by k)
    from jsonb_object_keys(media.render_picture(t.file(name), '{card}', null) -> 'presets') k
$$;

select t.render(t.store('photo', 3000, 2000));
select media.save_preset(('card', 400, 300, 'cover', 400, 300, null, null));
select is(t.preset('card@2x'), '(card@2x,800,600,cover,600,450)', 'an @2x follows its base''s shape');
select t.render(t.file('photo'), '{card}');
select is(t.listed('photo'), '{card}', 'an @2x of the old shape is not offered beside the new base');
select t.render(t.file('photo'));
select is(t.listed('photo'), '{card,card@2x}', 'and is back once rendered');

select media.save_preset(('card', 400, 300, 'contain', 400, 300, null, null));
select is(t.preset('card@2x'), '(card@2x,800,600,contain,600,450)', 'it follows the fit');
select media.save_preset(('banner', 3000, 1000, 'cover', 1200, 400, null, null));
select is(t.preset('banner@2x'), '(banner@2x,4096,1365,cover,3072,1024)', 'it keeps the shape at the limit');
select media.save_preset(('card@2x', 700, 525, 'contain', 500, 375, null, null));
select media.save_preset(('card', 400, 300, 'contain', 200, 150, null, null));
select is(t.preset('card@2x'), '(card@2x,700,525,contain,500,375)', 'it may have a size of its own');

select throws_ok(format('select media.save_preset(%L)', preset), 'PT422', code)
from (
    values
    ('(card@2x,800,800,contain,600,600,,)', 'INVALID_VALUE height'),
    ('(card@2x,800,600,cover,600,450,,)', 'INVALID_VALUE fit'),
    ('(story@2x,800,600,cover,600,450,,)', 'NOT_FOUND name')
) as refused (preset, code);

create function t.misfit(name text) returns text language plpgsql as $$
declare
    detail text;
begin
    perform media.require_fit(t.file(name), '{detail}', 'image_id');
    return null;
exception when sqlstate 'PT422' then
    get stacked diagnostics detail = pg_exception_detail;
    return detail;
end;
$$;
select media.set_crop(t.file('photo'), 'detail', '{"x": 0, "y": 0, "width": 700, "height": 700}');
select is(t.misfit('photo'), null, 'a crop that is large enough passes');
select media.save_preset(('detail', 900, 900, 'cover', 900, 900, null, null));
select alike(t.misfit('photo'), '%900×900 pixels%crop for detail is 700×700.%', 'an outgrown crop is named');

select finish();
rollback;
