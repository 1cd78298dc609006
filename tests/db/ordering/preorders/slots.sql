\ir preorders.psql

create function t.span(service text default 'PICKUP') returns text[] language sql
return array[(t.slots(service))[1], (t.slots(service))[cardinality(t.slots(service))]];

select is((ordering.terms(t.restaurant_id())).reason, 'CLOSED');
select is(
    t.span(), array[t.at('08:30'), t.at('11:45')],
    'a closed restaurant has slots, once it has had time to cook'
);
select is(t.span(' courier'), array[t.at('09:00'), t.at('11:45')], 'a courier''s begin later');
select throws_ok($$select t.slots('DRONE')$$, 'PT422', 'INVALID_VALUE service');
select is(
    array[
        ordering.with_offset('2030-01-01 03:00Z', 'America/St_Johns'),
        ordering.with_offset('2030-01-01 03:00Z', 'UTC')
    ],
    '{2029-12-31T23:30:00-03:30,2030-01-01T03:00:00+00:00}'
);

select throws_ok('select t.place()', 'PT409', 'NOT_TAKING_ORDERS', 'it takes no order for now');
select lives_ok('select t.preorder(slot) from unnest(t.slots()) slot limit 5', 'but takes one for its slots');
select results_eq(
    $$select ordering.read_due_at(t.restaurant_id(), typed) from unnest(array[
        t.day(0) || 'T23:00:00.000Z', t.day(1) || 't04:30+0530',
        t.day(1) || 'T02:00:00 03:00', t.day(1) || ' 09:00'
    ]) typed$$,
    $$select t.at('09:00')::timestamptz from generate_series(1, 4)$$,
    'any offset names the same time, and none means the restaurant''s'
);
select throws_ok(format('select t.preorder(%L)', typed), 'PT422', 'INVALID_VALUE due_at', typed)
from unnest('{tomorrow,infinity,2030-02-30T10:00Z,10:00}'::text[]) as typed;
select throws_ok(format('select t.preorder(%L)', typed), 'PT422', 'SLOT_UNAVAILABLE due_at', typed)
from unnest(array[t.at('08:15'), t.at('12:00'), t.at('09:07'), t.at('09:00', -6), t.at('09:00', 8)]) as typed;
select throws_ok(
    $$select api_storefront.quote('centre', t.line('Pizza'), service => 'PICKUP', due_at => t.at('13:00'))$$,
    'PT422', 'SLOT_UNAVAILABLE due_at', 'a quote refuses what an order would'
);

select t.configure('{"slot_cap": 2}');
select t.preorder(t.at('11:45'));
select t.preorder(t.at('11:45'));
select is((t.span())[2], t.at('11:30'), 'a full slot is not listed');
select throws_ok($$select t.preorder(t.at('11:45'))$$, 'PT409', 'SLOT_FULL due_at');
select api_guest.cancel_order((t.last()).id);
select is((t.span())[2], t.at('11:45'), 'a cancelled order gives its place back');

select t.configure(jsonb_build_object('hours', t.hours('22:00', '02:00')));
select is(t.span(), array[t.at('22:30'), t.at('01:45', 2)], 'hours run past midnight');
select t.configure('{"preorder_days": 2}');
select is((t.span())[2], t.at('23:45'), 'the days end at the restaurant''s midnight');

select t.configure('{"hours": null, "lead_minutes": 180, "preorder_days": 4, "slot_cap": null}');
select ok(
    (t.span())[1]::timestamptz - now() between '182 minutes' and '197 minutes', 'the lead time comes first'
);
select ordering.pause(t.restaurant_id(), 600);
select ok((t.span())[1]::timestamptz - now() between '620 minutes' and '635 minutes', 'and so does a pause');
select platform.set_setting('restaurant_daily_orders', '3');
select is(t.slots(), '{}', 'a restaurant at its daily limit has none');
select throws_ok($$select t.preorder(t.at('12:00', 2))$$, 'PT409', 'NOT_TAKING_ORDERS');
select platform.set_setting('restaurant_daily_orders', '1000');
select t.configure('{"preorder_days": 0}');
select is(t.slots(), '{}', 'nor has one that takes no pre-orders');
select throws_ok($$select t.configure('{"preorder_days": 8}')$$, 'PT422', 'INVALID_VALUE preorder_days');
select throws_ok($$select t.configure('{"lead_minutes": null}')$$, 'PT422', 'INVALID_VALUE lead_minutes');

select throws_ok(
    $$select api_storefront.slots('centre', 'COURIER', '55,7', 'east')$$, 'PT422', 'INVALID_VALUE longitude',
    'a position is read as for a delivery'
);

select finish();
rollback;
