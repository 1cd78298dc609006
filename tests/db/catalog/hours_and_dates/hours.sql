\ir ../../support.psql
\ir ../office.psql

create function t.is_open(hours jsonb, zone text, at timestamptz) returns boolean language sql
return catalog.open_times(catalog.read_hours(hours), zone, at) @> at;

select is(t.is_open('[{"days": [5], "from": "22:00", "to": "2:00"}]', 'UTC', at::timestamptz), is_open, rule)
from (
    values
    ('2027-01-01 21:59Z', false, 'Friday night is closed before its start'),
    ('2027-01-01 22:00Z', true, 'opens at its start'),
    ('2027-01-02 01:59Z', true, 'runs into Saturday'),
    ('2027-01-02 02:00Z', false, 'closes at its end'),
    ('2027-01-01 01:00Z', false, 'and is not Friday''s small hours')
) as moment (at, is_open, rule);

select is(t.is_open('[{"from": "07:00", "to": "11:00"}]', zone, at::timestamptz), is_open, rule)
from (
    values
    ('Europe/Moscow', '2027-01-01 04:00Z', true, 'breakfast is by the restaurant''s clock'),
    ('Asia/Vladivostok', '2027-01-01 04:00Z', false, 'and is over in the east by then'),
    ('Europe/Berlin', '2027-03-27 05:30Z', false, 'it follows winter time'),
    ('Europe/Berlin', '2027-03-28 05:30Z', true, 'and summer time the next day')
) as moment (zone, at, is_open, rule);

select is(
    catalog.open_times(
        '[{"days": [6], "from": "22:00", "to": "04:00"}]', 'Europe/Berlin', '2027-10-30 12:00Z'
    ) * '{[2027-10-30,2027-11-01]}',
    '{[2027-10-30 20:00Z,2027-10-31 03:00Z)}', 'the night that the clocks go back is an hour longer'
);
select ok(
    t.is_open('[{"from": "02:30", "to": "03:15"}]', 'Europe/Berlin', '2027-03-29 01:00Z'),
    'a period that the clocks skip on one day is still there on the next'
);
select ok(t.is_open('[{"from": "00:00", "to": "24:00"}]', 'UTC', now()), 'a whole day has no gap');

select t.restaurant();
select t.restaurant('east');
update restaurant.restaurant set timezone = 'Asia/Vladivostok'
where slug = 'east';
select t.publish(t.dishes());
select t.import(t.dishes(), 'east');

-- Hours that start and end so many hours from now in UTC.
create function t.hours(starts integer, ends integer) returns text language sql
return jsonb_build_object('hours', jsonb_build_array(jsonb_build_object(
    'from', to_char(now() at time zone 'UTC' + starts * interval '1 hour', 'HH24:MI'),
    'to', to_char(now() at time zone 'UTC' + ends * interval '1 hour', 'HH24:MI')
)));
create function t.tea(place text default 'centre') returns text language sql
return t.product('Tea', place) #>> '{variants,0,available}';

select t.edit('product', 'Tea', t.hours(-1, 2));
select is(array[t.tea(), t.tea('east')], '{true,false}', 'each restaurant keeps hours in its own zone');
select results_eq(
    $$select changes_at - date_trunc('minute', now()) from storefront.menu_snapshot order by restaurant_id$$,
    $$values (interval '2 hours'), ('13 hours')$$, 'and its snapshot knows when they next open or close'
);

select t.add('category', '{"name": "Bar"}');
select t.edit('category', 'Drinks', '{"parent_id": <category Bar>}');
select t.edit('category', 'Bar', t.hours(1, 3));
select is(t.tea(), 'false', 'a parent category''s hours close its children''s products');
select throws_ok(
    format('select t.edit(%L, %L, %L)', kind, name, hours), 'PT422', 'WOULD_BLOCK', 'no edit leaves ' || what
) from (
    values
    ('product', 'Tea', t.hours(3, 5), 'a product opening only as its category closes'),
    ('category', 'Bar', t.hours(5, 7), 'a category closed in all its product''s hours'),
    ('category', 'Drinks', t.hours(-1, 1), 'a category closed in all its parent''s')
) as attempt (kind, name, hours, what);
update catalog.product set hours = catalog.read_hours(t.hours(5, 7)::jsonb -> 'hours')
where name = 'Tea';
select is(
    jsonb_path_query_array(catalog.published_blockers(), '$.rule'), '["NEVER_OPEN"]', 'the checklist says why'
);
select t.edit('product', 'Tea', t.hours(-1, 2));
select t.bulk('{Tea}', '{"add_category_ids": [<category Pizza>]}');
select is(t.tea(), 'true', 'one open category is enough');

select lives_ok($$select t.edit('category', 'Bar', t.hours(5, 7))$$, 'for the checklist too');

select platform.set_setting('stoplist_behaviour', 'hidden');
select is(t.tea('east'), null, 'what is closed can be left out');
select is(jsonb_path_query_array(t.served(), '$.categories[*].name'), '["Pizza"]', 'a category too');

select finish();
rollback;
