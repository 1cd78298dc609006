\ir ../orders.psql
\ir ../zones.psql

select t.zones(array[
    t.rule('Near', 400), t.rule('Far', 500, 'Fee'), t.rule('Far', 1500),
    t.rule('Far', 0, null, jsonb_build_object('terminalGroupId', t.id('another till')))
]);
select is(
    api_storefront.delivery(' 55,05', '37')::jsonb,
    '[{"restaurant": "centre", "fee": 15000, "min_total": 50000, "minutes": 60, "is_open": true,
       "zone": "Far", "cheaper": {"min_total": 150000, "fee": 0}}]',
    'a point gets the terms of its zone, and none of another terminal group''s'
);
select is(
    api_storefront.delivery('55', '37')::jsonb #> '{0,minutes}', '30', 'the best of them where two overlap'
);
select is(api_storefront.delivery('37', '55')::jsonb, '[]', 'and nothing outside');
select throws_ok(format('select api_storefront.delivery(%L, %L)', x.north, x.east), 'PT422', x.error, x.error)
from (
    values
    (' ', ' ', 'REQUIRED latitude'), ('55', '', 'INVALID_VALUE longitude'),
    ('91', '37', 'INVALID_VALUE latitude'), ('55', 'NaN', 'INVALID_VALUE longitude')
) as x (north, east, error);

select ordering.pause(t.restaurant_id(), 10);
select is(
    api_storefront.delivery('55', '37')::jsonb #> '{0,is_open}', 'false', 'a closed restaurant says so'
);
select t.configure('{"offers_courier": false}');
select is(api_storefront.delivery('55', '37')::jsonb, '[]', 'and one without couriers is left out');
select t.configure('{"offers_courier": true}');

select t.zones(array[t.rule(null, 0)]);
select is(json_array_length(api_storefront.delivery('55.05', '37')), 1, 'a rule with no zone holds in all');

select t.zones(array[t.rule('Far', 0), '7', t.rule('Near', 0, null, '{"weekMap": "x", "from": -5}')], '{
    "deliveryZones": [null, {"name": "Far", "coordinates": [{"latitude": "55"}, {}, {"longitude": 1e400}]}]
}');
select is(t.fee('outside'), '0', 'an outline that cannot be read leaves its zone to iiko');

select finish();
rollback;
