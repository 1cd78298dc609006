\ir ../orders.psql
\ir ../staff.psql

select t.configure('{"is_enabled": true}');
select t.terms('{"restrictions": [{}]}');

-- "verdicts" maps terminal groups to iiko's reject codes, or to null where it allows the order.
create function t.check(verdicts jsonb) returns text language sql as $$
    select t.place('{"service": "COURIER", "address": {"street": "Королёва", "house": "1"}}');
    select t.steps(t.error('TIMEOUT'), jsonb_build_object('reply', jsonb_build_object(
        'isAllowed', count(*) filter (where value is null) > 0,
        'allowedItems', jsonb_agg(item) filter (where value is null),
        'rejectedItems', jsonb_agg(item) filter (where value is not null)
    )))
    from jsonb_each_text(verdicts), jsonb_build_object(
        'terminalGroupId', t.id(key || ' till'), 'rejectCode', value, 'deliveryDurationInMinutes', 45
    ) item;
    select case t.state()
        when 'SENDING' then t.begin() || ' ' || (t.last()).expected_minutes
        else concat_ws(' ', (t.last()).failure_code, nullif(t.notices(), '{}'))
    end;
$$;

select is(t.check(x.verdicts::jsonb), x.result, x.verdicts || ' gives ' || x.result)
from (
    values
    ('{"centre": null, "bar": "Undefined"}', 'CREATE 45'),
    ('{"centre": "SumIsLessThenMinimum", "bar": null}', 'BELOW_MINIMUM'),
    ('{"centre": "DeliveryTimeIsUnacceptable"}', 'NO_DELIVERY_NOW'),
    ('{"centre": "OutOfTerminalZone", "bar": "OutOfTerminalZone"}', 'OUTSIDE_ZONE'),
    ('{}', 'OUTSIDE_ZONE'),
    ('{"centre": "Undefined"}', 'DELIVERY_SETUP {ORDER_FAILED}'),
    ('{"centre": "A code of next year"}', 'DELIVERY_SETUP {ORDER_FAILED}'),
    ('{"bar": "SumIsLessThenMinimum"}', 'DELIVERY_SETUP {ORDER_FAILED}'),
    ('{"centre": "OutOfTerminalZone", "bar": null}', 'DELIVERY_SETUP {ORDER_FAILED}')
) as x (verdicts, result);

create function t.words() returns text language sql
as $$ select c.iiko_error from ordering.contact c where c.order_id = (t.last()).id $$;

select is(
    t.words(), 'The address is served by another terminal group, with the id ' || t.id('bar till'),
    'staff read that iiko gives the address to another terminal group'
);
select t.terminals(t.entries('{centre till,bar till}'));
select t.check('{"bar": null}');
select is(t.words(), 'The address is served by another terminal group, "bar till"', 'by name, if it has one');

select finish();
rollback;
