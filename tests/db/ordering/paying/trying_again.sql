\ir ../../payment/shops.psql

create function t.pay(type text default null, method text default null) returns void language sql
as $$ select api_guest.pay_order((t.last()).id, t.id(type), method) $$;

create function t.statuses() returns jsonb language sql
return jsonb_path_query_array((ordering.shown_payment(t.last())).payments, '$[*].status');

select t.linked();
select t.pay();
select is(t.statuses(), '["PENDING"]', 'a link that works is not replaced');
select t.says('READ', t.declined());
select is(t.shown(), 'AWAITING_PAYMENT DECLINED');
select t.pay() from generate_series(1, 2);
select is(t.statuses(), '["DECLINED", "PREPARING"]', 'two taps make one more attempt');
select t.says('CREATE', t.object('pending'));
create table t.card as select t.payment() as p;
select t.pay(method => 'sbp');
select t.says('CREATE', t.object('pending'));
select t.says('READ', t.object('succeeded'));
select t.says('READ', t.object('waiting_for_capture', p => p)) from t.card;
select is(
    t.statuses(), '["DECLINED", "RELEASING", "PAID"]', 'of two links that are paid, the second goes back'
);
select is(t.shown(), 'SENDING PAID');
select throws_ok(
    $$select t.pay('Cash')$$, 'PT409', 'NOT_AWAITING_PAYMENT', 'what is paid is not paid on receipt'
);

select t.linked();
select payment.record_payment((t.payment()).id, t.object('waiting_for_capture'));
select throws_ok(
    $$select t.pay('Cash')$$, 'PT409', 'NOT_AWAITING_PAYMENT', 'even before the order has heard'
);

select t.linked();
select throws_ok($$select t.pay('Bar cash')$$, 'PT422', 'PAYMENT_UNAVAILABLE payment_type_id');
select t.pay('Cash') from generate_series(1, 2);
select t.step(t.accepted());
select is(
    (t.called()).body #> '{order,payments,0}',
    jsonb_build_object(
        'paymentTypeKind', 'Cash', 'paymentTypeId', t.id('Cash'), 'sum', 500, 'isProcessedExternally', false
    ),
    'the same order can be paid on receipt'
);
select t.says('READ', t.object('waiting_for_capture'));
select is(t.shown(), 'ACCEPTED RELEASING', 'and its link then takes no money');

select t.online();
do $$ begin perform t.reply('CREATE', t.refused()), t.pay() from generate_series(1, 9); end; $$;
select t.reply('CREATE', t.refused());
select throws_ok('select t.pay()', 'PT429', 'TOO_MANY_PAYMENTS', 'attempts are limited');

select t.become('Ivan', '+79120000002');
select throws_ok('select t.pay()', 'PT404', 'NOT_FOUND order_id', 'an order is only its own guest''s to pay');

select t.linked();
select customer.delete_account();
select t.settle();
select t.says('READ', t.object('waiting_for_capture'));
select is(
    (t.state(), t.calls()), ('FAILED ACCOUNT_DELETED'::text, 'CANCEL READ'::text),
    'a deleted guest''s money is given back'
);

select finish();
rollback;
