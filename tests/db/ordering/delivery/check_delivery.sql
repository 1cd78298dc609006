\ir ../orders.psql
\ir ../zones.psql

select t.zones(array[t.rule('Near', 400), t.rule('Far', 400, 'Fee'), t.rule('Far', 400, 'Dear fee')]);

create function t.check(place text) returns jsonb language sql
return ordering.check_delivery('centre', t.line('Pizza'), t.address(place), null);

-- Asks, answers as a worker would, and asks again.
create function t.answer(place text, outcome jsonb) returns jsonb language sql as $$
    select t.check(place);
    select ordering.finish_zone_check(s.step::jsonb, outcome)
    from pgmq.q_address_checks q, ordering.start_zone_check(q.msg_id, q.message, 15) s;
    select t.check(place);
$$;

select is(t.check('1') -> 'is_pending', 'true', 'a check waits for iiko');
select t.check('1');
select is((select count(*) from pgmq.q_address_checks), 1::bigint, 'which is asked once');
select is(
    t.answer('1', t.allowed('Far', 'Fee')) -> 'fee', '15000', 'and gives the fee of the zone that it names'
);
select is(
    t.courier_quote('1') -> 'delivery',
    '{"problem": null, "min_total": 40000, "left_to_minimum": 0, "minutes": 45, "is_estimate": false,
      "is_confirmed": true, "cheaper": null}',
    'the quote then agrees'
);
select is(t.fee('1', 2), '15000', 'and remembers the zone for another cart');
select is_empty('select from pricing.address_check where question is not null', 'the address is not kept');

select is(t.answer('far', t.allowed('Far', 'Dear fee')) -> 'fee', '30000', 'iiko chooses between two rules');
select is(
    t.answer('outside', t.allowed('Near')) -> 'fee', '0', 'and may serve a point that no polygon holds'
);

select throws_ok(format('select t.answer(%L, t.rejected(%L))', 'near', x.code), 'PT422', x.error, x.code)
from (
    values
    ('OutOfTerminalZone', 'OUTSIDE_ZONE address'), ('DayOfWeekIsUnacceptable', 'NO_DELIVERY_NOW due_at'),
    ('SumIsLessThenMinimum', 'BELOW_MINIMUM lines'), ('Undefined', 'DELIVERY_SETUP address')
) as x (code, error);

select is(
    t.answer('2', t.error('TIMEOUT')) #> '{delivery,is_confirmed}', 'false', 'a silent iiko holds nobody up'
);
select t.answer('3', t.error('RATE_LIMITED'));
select is(t.check('4') -> 'is_pending', 'false', 'and one that asks for a pause gets it');

delete from pricing.address_check;
select is(
    (
        select count(*) from generate_series(1, 20) as house
        where t.check(house::text) -> 'is_pending' = 'true'
    ),
    12::bigint, 'one guest has only so many addresses asked about in a minute'
);
select set_config('request.jwt.claims', '', true);
select is(
    (
        select count(*) from generate_series(21, 60) as house
        where t.check(house::text) -> 'is_pending' = 'true'
    ),
    30::bigint, 'and so have all strangers together'
);
select t.become('Ivan', '+79120000002');
select is(t.check('61') -> 'is_pending', 'true', 'which leaves the guests their share');

update pricing.address_check set asked_at = now() - interval '31 minutes';
select pricing.on_tick();
select is_empty('table pricing.address_check', 'checks are forgotten');

select finish();
rollback;
