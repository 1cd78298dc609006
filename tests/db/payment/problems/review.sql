\ir ../sales.psql

create function t.sample(of_name text, of_labels jsonb default '{}') returns numeric language sql
as $$ select m.value from api_service.metric m where m.name = of_name and m.labels = of_labels $$;

select iam.create_admin('admin@example.com', 'a long password');
select t.paid();
select ordering.fail_order((t.last()).id, 'UNCONFIRMED');
update payment.payment set status_at = now() - interval '6 minutes';
select payment.on_tick();
select payment.on_tick();
select t.settle();

select is(
    (
        t.problems(), t.sample('vitrina_payment_problems', '{"kind": "MONEY"}'),
        t.sample('vitrina_payment_doubt_roubles')
    ),
    ('UNDECIDED'::text, 1::numeric, 500::numeric),
    'money whose order''s fate is unknown is in doubt'
);
select is(
    (
        select count(*) from notification.notice
        where type = 'PAYMENT_MONEY' and topic like '%order ' || (t.last()).id
    ), 1::bigint, 'staff are told once, with its order'
);
select throws_ok(
    $$select payment.dismiss(id, 'Seen') from payment.problem$$, 'PT409', 'STILL_IN_DOUBT',
    'it cannot be dismissed'
);
select ordering.decide_payment((t.payment()).id, 'RETURN');
select is(t.problems(), '', 'a decision clears it at once');

select t.sold(null);
select is(t.problems(), 'SALE_RECEIPT_MISSING', 'a receipt that YooKassa ignored is a problem too');

select t.sold();
update payment.payment set order_id = null, issuer = null
where id = (t.payment()).id;
select payment.on_tick();
select is(
    t.problems(), 'LINES_LOST SALE_RECEIPT_MISSING',
    'so is a closing receipt for which a restore left no lines'
);

select is_empty(
    $$select code from unnest('{
          NO_ORDER, UNDECIDED, REFUND_FAILED, HOLD_LOST, COOKED_UNPAID, STUCK, STAFF_REFUND_FAILED,
          NO_HANDOVER, LINES_LOST, SALE_RECEIPT_MISSING, SALE_RECEIPT_FAILED, REFUND_RECEIPT_FAILED,
          CLOSING_RECEIPT_FAILED, HOLD_RECEIPT_FAILED, UNKNOWN_PAYMENT, UNKNOWN_REFUND, PAYMENT_DIFFERS,
          REFUND_DIFFERS, PAYMENT_NOT_LISTED, REFUND_NOT_LISTED
      }'::text[]) code
      where platform.say('PROBLEM.' || lower(code)) is null$$,
    'every problem says what to do'
);

select finish();
rollback;
