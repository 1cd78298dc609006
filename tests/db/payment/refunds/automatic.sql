\ir ../shops.psql

select t.paid('SBP');
select t.step(t.rejected());
select t.says('REFUND', t.refund('pending'));
select is((t.shown(), t.calls()), ('FAILED REJECTED REFUNDING'::text, 'READ_REFUND'::text));
select t.says('READ_REFUND', t.refund('canceled'));
select is(t.shown(), 'FAILED REJECTED REFUND_DELAYED', 'a refund that YooKassa cancels is not called done');
select is((select code from payment.doubt), 'REFUND_FAILED', 'a person is shown it');
select t.says('REFUND', t.refund('succeeded'));
select is(t.shown(), 'FAILED REJECTED REFUNDED', 'and it is tried again');
select is(
    (
        select count(distinct key) from t.sent
        where kind = 'REFUND'
    ),
    2::bigint, 'under a new key'
);
select is_empty('select from payment.doubt');

select t.paid('SBP');
select t.step(t.rejected());
select t.reply('REFUND', t.refused());
select t.says('RECHECK', t.object('succeeded', '{"refunded_amount": {"value": "200.00"}}'));
select t.says('FIND_REFUNDS', jsonb_build_object('items', array[
    t.refund('succeeded') || '{"id": "by hand", "amount": {"value": "200.00"}, "metadata": {}}'
]));
select t.says('REFUND', t.refund('succeeded'));
select is(
    (t.shown(), (t.last_sent()).body #>> '{amount,value}'),
    ('FAILED REJECTED REFUNDED'::text, '300.00'::text),
    'what was refunded in the cabinet is not refunded again'
);

select t.paid('SBP');
select t.step(t.rejected());
select t.says('REFUND', t.refund('canceled')) from generate_series(1, 20);
select is(
    (t.shown(), t.calls()), ('FAILED REJECTED REFUND_DELAYED'::text, ''::text),
    'after twenty failures it is left to a person'
);

select finish();
rollback;
