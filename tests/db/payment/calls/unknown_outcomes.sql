\ir ../shops.psql

create function t.age_calls(gap interval) returns void language sql
as $$ update payment.call set begins_at = begins_at - gap $$;

create function t.page(items jsonb[], next text default null) returns jsonb language sql
return jsonb_build_object('type', 'list', 'items', items, 'next_cursor', next);

create function t.notify(status text) returns void language sql as $$
    select payment.receive_notification(
        convert_to(jsonb_build_object('object', t.object(status))::text, 'utf8')
    );
$$;

select t.online();
select t.reply('CREATE', outcome) from unnest(array[
    t.silence(), t.refused(500), t.refused(429), t.refused(401), '{"status": 404, "reply": {}}',
    '{"status": 202, "reply": {"type": "processing"}}', t.ok('{}'), t.ok(t.object('pending'))
]) as outcome;
select results_eq(
    $$select count(*), count(distinct (key, body)) from t.sent where kind = 'CREATE'$$,
    'values (8::bigint, 1::bigint)', 'until a call is answered, its key and body are repeated'
);
select is(t.shown(), 'AWAITING_PAYMENT PENDING');

select t.reply('READ', '{"status": 429, "reply": {"retry_after": 90000}}');
select t.notify('succeeded');
select is(
    (
        select m.vt - now() from payment.call as c inner join pgmq.q_payments as m on c.message_id = m.msg_id
        where c.kind = 'READ'
    ),
    interval '90 seconds', 'a pause that YooKassa asks for is kept, whatever notifications come'
);
select is(t.shown(), 'AWAITING_PAYMENT PENDING', 'and a notification is not believed');

select t.says('READ', t.object('waiting_for_capture'));
select t.says('READ', t.object('pending'));
select is(t.shown(), 'SENDING HELD', 'an older object moves nothing back');
select t.step(t.accepted());
select t.reply('CAPTURE', t.silence());
select t.says('READ', t.object('succeeded'));
select is((t.shown(), t.calls()), ('ACCEPTED PAID'::text, ''::text), 'polling can answer for a lost reply');
select t.notify('canceled') from generate_series(1, 3);
select is(t.calls(), 'READ', 'repeated notifications prompt one question');

select t.online();
select t.reply('CREATE', t.silence());
select t.age_calls('24 hours');
select t.reply('CREATE', t.silence());
select is(t.calls(), 'FIND', 'after a day a key is not repeated, and the payment is looked up');
select t.says('FIND', t.page(array[t.object('succeeded', '{"metadata": {}}')], 'more'));
select t.says('FIND', t.page(array[t.object('pending')]));
select is(((t.last_sent()).query ->> 'cursor', (t.payment()).status), ('more'::text, 'PENDING'::text));

select t.online();
select t.age_calls('24 hours');
select t.reply('CREATE', t.silence());
select t.says('FIND', t.page('{}'));
select is(t.shown(), 'AWAITING_PAYMENT UNAVAILABLE', 'one that YooKassa lacks is given up');

select t.paid('SBP');
select t.step(t.rejected());
select t.reply('REFUND', t.silence());
select t.age_calls('24 hours');
select t.reply('REFUND', t.silence());
select t.says('FIND_REFUNDS', t.page(array[t.refund('succeeded')]));
select is(
    (t.shown(), t.calls()), ('FAILED REJECTED REFUNDED'::text, ''::text), 'so is an old refund looked up'
);

select t.paid('SBP');
select t.step(t.rejected());
update payment.refund set created_at = created_at - interval '24 hours';
select t.age_calls('24 hours');
select t.reply('REFUND', t.silence());
select t.says('FIND_REFUNDS', t.page('{}'));
select t.says('REFUND', t.refund('succeeded'));
select is(t.shown(), 'FAILED REJECTED REFUNDED', 'and sent anew if it never arrived');

select t.paid();
select t.step(t.accepted());
select t.says('CAPTURE', t.object('waiting_for_capture'));
select t.reply('CAPTURE', t.refused());
select is(t.calls(), 'READ RECHECK', 'a refused capture is not repeated before the payment is read');
select t.says('RECHECK', t.object('waiting_for_capture'));
select t.reply('CAPTURE', t.refused());
select is(
    (
        select count(distinct key) from t.sent
        where kind = 'CAPTURE' and path ~ (t.payment()).yookassa_id
    ),
    2::bigint, 'and then has a new key'
);
select t.says('RECHECK', t.object('canceled'));
select is(
    (
        select code from payment.doubt
        where payment_id = (t.payment()).id
    ),
    'HOLD_LOST', 'a hold that is lost under a cooked order needs a person'
);

select t.online();
delete from pgmq.q_payments;
select payment.on_tick();
select is(
    (select count(*) from pgmq.q_payments), (select count(*) from payment.call),
    'a call whose message is gone gets another'
);

select finish();
rollback;
