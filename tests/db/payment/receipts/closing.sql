\ir ../sales.psql

create function t.closing() returns text language sql
as $$ select c.status from payment.closing_receipt c where c.payment_id = (t.payment()).id $$;

create function t.listed_receipts(status text default null) returns jsonb language sql
as $$
    select jsonb_build_object('items', array(
        select jsonb_build_object(
            'id', 'rt-1', 'type', 'payment', 'payment_id', (t.payment()).yookassa_id, 'status', status,
            'settlements', '[{"type": "prepayment"}]'::jsonb
        )
        where status is not null
    ));
$$;

select t.sold();
select is(
    (t.closing(), t.body('CLOSING')), ('AWAITED'::text, null::jsonb), 'nothing is closed before the handover'
);

select t.give_back('[{"position": 2}]');
select t.says('REFUND', t.refund('succeeded'));
select t.hand_over();
select is(
    (t.body('CLOSING') - 'payment_id') #- '{items,0,description}',
    '{"type": "payment", "send": true, "customer": {"phone": "79120000001"},
      "settlements": [{"type": "prepayment", "amount": {"value": "1000.00", "currency": "RUB"}}],
      "items": [{"quantity": 2, "amount": {"value": "500.00", "currency": "RUB"}, "vat_code": 1,
          "measure": "piece",
          "payment_mode": "full_payment", "payment_subject": "commodity"}]}',
    'at the handover, what was not refunded is set off against the prepayment'
);

select t.says('CLOSING', '{"id": "rt-1", "status": "pending"}');
select t.says('FIND_CLOSING', t.listed_receipts('canceled'));
select is(t.problems(), 'CLOSING_RECEIPT_FAILED', 'a receipt that fails reaches a person');

select payment.resend_closing((t.payment()).id);
select throws_ok(
    'select payment.resend_closing((t.payment()).id)', 'PT409', null, 'who can send it again, once'
);
select t.says('FIND_CLOSING', t.listed_receipts('canceled'));
select t.says('CLOSING', '{"id": "rt-2", "status": "succeeded"}');
select is(
    (t.closing(), t.problems(), (
        select count(distinct key) from t.sent
        where kind = 'CLOSING'
    )),
    ('SUCCEEDED'::text, ''::text, 2::bigint),
    'under a new key'
);

select t.sold();
select t.hand_over();
update payment.call set begins_at = now() - interval '1 day'
where kind = 'CLOSING';
select t.reply('CLOSING', t.silence());
select t.says('FIND_CLOSING', t.listed_receipts('succeeded'));
select is(
    (t.closing(), t.body('CLOSING')), ('SUCCEEDED'::text, null::jsonb),
    'after a day without an answer it is looked up, and not sent twice'
);

select t.sold('pending');
select t.says('READ', t.object('succeeded', '{"receipt_registration": "canceled"}'));
update payment.payment set handover_by = now() - interval '1 second';
select payment.on_tick();
select is(
    t.problems(), 'NO_HANDOVER SALE_RECEIPT_FAILED',
    'the first receipt is asked about until it is final, and a handover is not awaited for ever'
);

select payment.configure_receipts(t.entity(), '{"sends_closing_receipt": false}');
select t.sold();
select t.hand_over();
select is(t.closing(), null, 'a legal entity whose till prints it can turn it off');

select finish();
rollback;
