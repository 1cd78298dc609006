\ir ../sales.psql

select t.paid();
select throws_ok('select t.give_back()', 'PT409', 'NOT_REFUNDABLE', 'a hold is not refunded');

select t.sold();
select throws_ok(
    $$select payment.make_refund((t.payment()).id, ' ', null, null)$$, 'PT422', 'REQUIRED reason',
    'a refund needs a reason'
);
select
    throws_ok(
        format('select t.give_back(%L)', lines), 'PT422', 'INVALID_VALUE lines', 'refused: ' || lines
    )
from unnest(array[
    '[]', '{}', '[7]', '[{"position": 3}]', '[{"position": 1, "quantity": 3}]',
    '[{"position": 1, "quantity": 0.5}]',
    '[{"position": 1, "quantity": -1}]', '[{"position": 2}, {"position": 2}]'
]) as lines;

select t.give_back('[{"position": 1, "quantity": "1"}]', 109000);
select is(
    (t.body('REFUND') #>> '{amount,value}', t.items(t.body('REFUND') -> 'receipt')),
    ('500.00'::text, '{"Pizza 1 x 500.00 vat 1"}'::text[]),
    'some lines are refunded at what was paid for them, with their receipt'
);
select throws_ok(
    $$select t.give_back('[{"position": 1, "quantity": 1}]', 109000)$$, 'PT409', 'REFUNDED_MEANWHILE',
    'a second click on the same screen refunds nothing'
);
select is(
    (
        select diff from platform.audit_log
        where entity_type = 'payment.refund'
    ) - 'order_id',
    '{"amount": {"after": 500}, "reason": {"after": "Cold"}}',
    'it is audited'
);

select t.says('REFUND', t.refund('canceled'));
select is(t.problems(), 'STAFF_REFUND_FAILED', 'one that fails reaches a person');
select t.give_back('[{"position": 1, "quantity": 1}]');
select t.says('REFUND', t.refund('succeeded') || '{"receipt_registration": "pending"}');
select t.says('READ_REFUND', t.refund('succeeded') || '{"receipt_registration": "canceled"}');
select is(t.problems(), 'REFUND_RECEIPT_FAILED', 'it can be made again, and its receipt is followed');

select t.webhook(t.info('Cancelled'));
select t.settle();
select is(
    (t.body('REFUND') #>> '{amount,value}', t.items(t.body('REFUND') -> 'receipt')),
    ('590.00'::text, '{"Pizza 1 x 500.00 vat 1","Tea 1 x 90.00 vat 1"}'::text[]),
    'an order that is then cancelled gets back only the rest'
);
select t.says('REFUND', t.refund('succeeded'));

select t.sold();
select t.give_back();
select is(
    t.body('REFUND') - 'payment_id' - 'description' - 'metadata',
    '{"amount": {"value": "1090.00", "currency": "RUB"}}', 'a whole refund takes no receipt'
);
select throws_ok('select t.give_back()', 'PT409', 'NOT_REFUNDABLE', 'and leaves nothing for a second');

select t.sold();
insert into payment.refund (payment_id, amount, origin, status)
values ((t.payment()).id, 600, 'YOOKASSA', 'SUCCEEDED');
select throws_ok(
    $$select t.give_back('[{"position": 1, "quantity": 1}]')$$, 'PT422', 'REFUND_TOO_LARGE lines',
    'what was refunded in YooKassa''s cabinet counts too'
);

select ordering.erase_contacts(array[(t.last()).id]);
select throws_ok(
    $$select t.give_back('[{"position": 2}]')$$, 'PT409', 'NO_RECEIPT_ADDRESS',
    'the payer is erased with the contact'
);
select payment.configure_receipts(t.entity(), '{"fallback_email": "books@example.com"}');
select t.give_back();
select is(
    (t.body('REFUND') #>> '{receipt,customer,email}', t.body('REFUND') #>> '{amount,value}'),
    ('books@example.com'::text, '490.00'::text),
    'and the receipt then goes to the legal entity'
);

select finish();
rollback;
