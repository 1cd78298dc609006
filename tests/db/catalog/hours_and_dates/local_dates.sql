\ir ../../support.psql
\ir ../office.psql

select t.restaurant('east');
select t.restaurant('west');
update restaurant.restaurant
set timezone = case slug when 'east' then 'Asia/Vladivostok' else 'Europe/Moscow' end;
select t.publish(t.dishes(), 'east');
select t.import(t.dishes(), 'west');

create function t.banner(dates jsonb) returns void language sql as $$
    select t.edit('grid', 'Drinks', format(
        '{"items": [%s, {"product_id": <product Tea>}]}', dates || '{"type": "banner", "title": "Promo"}'
    ))
$$;
create function t.dates() returns jsonb language sql
return t.request($$
    select items -> 0 ->> 'starts_at' as starts_at, items -> 0 ->> 'ends_at' as ends_at
    from grids where name = 'Drinks'
$$) -> 0;
create function t.shown_in() returns text[] language sql
return array(
    select place from unnest('{east,west}'::text[]) as place
    where t.served(place) @? '$.categories[*].grid[*] ? (@.title == "Promo")'
);
create function t.times(zone text) returns tstzrange language sql as $$
    select storefront.item_times(i, zone) from unnest((storefront.render_content()).items) i
    where i.document ->> 'title' = 'Promo'
$$;
-- Past in Vladivostok, and to come in Moscow.
create function t.between_cities() returns timestamp language sql
return now() at time zone 'Europe/Moscow' + interval '1 hour';

select t.banner(jsonb_build_object('starts_at', t.between_cities()));
select is(t.shown_in(), '{east}', 'a start without an offset comes by each restaurant''s clock');
select is(
    (
        select s.changes_at from storefront.menu_snapshot as s
        where s.restaurant_id = t.restaurant_id('west')
    ),
    now() + interval '1 hour',
    'a menu is composed again when its own clock reaches the date'
);
select t.banner(jsonb_build_object('ends_at', t.between_cities()));
select is(t.shown_in(), '{west}', 'and so does an end');

select t.banner('{"starts_at": "2090-01-10", "ends_at": "2090-01-10"}');
select is(
    array[t.times('Asia/Vladivostok'), t.times('Europe/Moscow')],
    '{"[2090-01-10 00:00+10,2090-01-11 00:00+10)", "[2090-01-10 00:00+03,2090-01-11 00:00+03)"}',
    'an end without a time includes its day, in every city'
);
select is(t.dates(), '{"starts_at": "2090-01-10", "ends_at": "2090-01-10"}', 'days are read back as given');

select t.banner('{"starts_at": "2090-01-10T09:00", "ends_at": "2090-01-11T00:00+03:00"}');
select is(
    t.times('Asia/Vladivostok'), '[2090-01-10 09:00+10,2090-01-11 00:00+03)',
    'a date with an offset is one moment everywhere'
);
select t.banner(t.dates());
select is(
    t.times('Asia/Vladivostok'), '[2090-01-10 09:00+10,2090-01-11 00:00+03)',
    'saving what was read changes neither kind'
);

select t.banner('{"starts_at": "2030-03-31T02:30", "ends_at": "2030-03-31T03:00"}');
select is(t.times('Europe/Berlin'), 'empty', 'a period that the change of clocks skips is no error');

select throws_ok(format('select t.banner(%L)', dates), 'PT422', 'INVALID_VALUE items.0.ends_at', rule)
from (
    values
    ('{"ends_at": "10.01.2090"}', 'a date whose day and month could be swapped is refused'),
    ('{"ends_at": "2090-02-30"}', 'a day that does not exist is refused'),
    ('{"starts_at": "2090-01-11", "ends_at": "2090-01-10"}', 'an end before its start is refused'),
    ('{"starts_at": "2090-01-12", "ends_at": "2090-01-10T00:00Z"}', 'and so it is between the two kinds')
) as bad (dates, rule);

create function t.end_tea(at timestamp) returns void language sql as $$
    select t.edit('grid', 'Drinks', format('{"items": [{"product_id": <product Tea>, "ends_at": "%s"}]}', at))
$$;
select t.end_tea(t.between_cities());
select is(
    array[t.product('Tea', 'east') is not null, t.product('Tea', 'west') is not null], '{f,t}',
    'a product leaves each menu when its cell ends there'
);
select throws_like(
    $$select t.end_tea(t.between_cities() - interval '2 hours')$$, 'WOULD_BLOCK',
    'a cell that has ended in every restaurant no longer places a published product'
);

select t.edit('grid', 'Drinks', '{"items": [{"product_id": <product Tea>, "starts_at": "2090-01-10"}]}');
select is(
    t.request(format(
        'select until from why_not_on_site(%s, %s)', t.row_id('product', 'Tea'), t.restaurant_id('east')
    )) -> 0 -> 'until',
    to_jsonb('2090-01-10 00:00+10'::timestamptz), 'staff are told when a cell starts in that restaurant'
);

create function t.hide_until(typed text) returns timestamptz language sql as $$
    select t.call('hide_product', t.row_id('product', 'Hawaii'), t.restaurant_id('east')::text, 'why', typed);
    select h.ends_at from catalog.hiding h;
$$;
select is(
    array[t.hide_until('2090-01-10T18:00'), t.hide_until('2090-01-10'), t.hide_until('2090-01-10T18:00Z')],
    '{2090-01-10 18:00+10, 2090-01-11 00:00+10, 2090-01-10 18:00Z}',
    'the end of a hiding is read in the same way'
);

select finish();
rollback;
