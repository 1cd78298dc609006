\ir ../sales.psql

select iam.create_admin('admin@example.com', 'a long password');

create function t.a_day_passes() returns void language sql as $$
    update payment.payment
    set created_at = now() - interval '25 hours', status_at = status_at - interval '25 hours';
    update payment.refund set status_at = status_at - interval '25 hours';
    update payment.reconciliation set started_at = started_at - interval '25 hours',
        checked_until = checked_until - interval '25 hours';
    select payment.on_tick();
$$;

create function t.page(variadic items jsonb[] default '{}') returns void language sql
as $$ select t.says('RECONCILE', jsonb_build_object('items', items)) $$;

select t.sold();
select t.give_back('[{"position": 2}]');
select t.says('REFUND', t.refund('succeeded'));
select payment.on_tick();
select is_empty('select from payment.reconciliation', 'a shop is not reconciled before a day has passed');

select t.a_day_passes();
select t.says('RECONCILE', '{"items": [], "next_cursor": "more"}');
select t.page(t.object('succeeded'), t.object('pending', '{"id": "unpaid"}'));
select t.page(t.refund('succeeded'));
select t.page();
select is(
    array(
        select concat_ws(' ', path, query ->> 'cursor', query ->> 'status') from t.sent
        where kind = 'RECONCILE'
        order by number
    ),
    '{/payments,"/payments more",/refunds,"/receipts canceled"}', 'every page of each list is read'
);
select is(
    (t.problems(), (select checked_until from payment.reconciliation)), (''::text, now()),
    'equal books report nothing'
);

select t.a_day_passes();
select t.page(
    t.object('succeeded', '{"amount": {"value": "1089.99"}}'), t.object('succeeded', '{"id": "other"}')
);
select t.page(t.refund('succeeded') || '{"id": "by hand", "metadata": {}}');
select t.page();
select is(
    t.problems(), 'PAYMENT_DIFFERS REFUND_NOT_LISTED UNKNOWN_PAYMENT UNKNOWN_REFUND',
    'another sum, and what only one side has, are reported'
);
select is(t.calls(), 'FIND_REFUNDS', 'a refund that was made elsewhere is fetched');
select is(
    (
        select count(*) from notification.notice
        where type = 'PAYMENT_DIFFERENCE'
    ), 4::bigint, 'staff are told, with or without an order'
);

select throws_ok(
    $$select payment.dismiss(max(id), '') from payment.problem$$, 'PT422', 'REQUIRED note',
    'a difference is closed only with a note'
);
select payment.dismiss(id, 'Checked') from payment.problem;
select t.a_day_passes();
select t.page(t.object('succeeded', '{"id": "other"}'));
select t.page(t.refund('canceled'));
select t.page();
select is(t.problems(), 'PAYMENT_NOT_LISTED REFUND_DIFFERS', 'and is not reported again, as a new one is');

select finish();
rollback;
