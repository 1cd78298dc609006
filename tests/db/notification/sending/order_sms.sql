\ir ../../ordering/orders.psql
\ir ../../customer/signing_in.psql

select t.configure('{"is_enabled": true}');
select t.terms();
update restaurant.restaurant set phone = '+74951234567';

-- Sends each queued SMS about an order, with the last order's number as N.
create function t.texts() returns text[] language plpgsql as $$
declare
    sent text[] := '{}';
    entry bigint;
    job record;
begin
    perform t.settle();
    for entry in select msg_id from pgmq.q_messages order by 1 loop
        for job in select * from notification.start_sending(entry) loop
            sent := sent
                || (job.address || ': ' || regexp_replace(job.text, '\m' || (t.last()).id || '\M', 'N'));
            perform notification.finish_sending(entry, '{"message_id": "1"}');
        end loop;
    end loop;
    return sent;
end;
$$;
create function t.fail(code text default 'REJECTED') returns void language sql
as $$ select ordering.fail_order(t.place(), code), t.settle() $$;
create function t.unconfirmed() returns void language sql
as $$ select t.place(), t.begin(), t.wait('3 minutes 1 second'), ordering.on_tick(), t.settle() $$;

select t.fail('OUTSIDE_ZONE');
select notification.on_order_called_off(jsonb_build_object('order_id', (t.last()).id));
select is(
    t.texts(), array['+79120000001: Заказ №N не удалось оформить. Ресторан: +74951234567'],
    'a failure is told once, with the restaurant''s phone'
);
select is_empty(
    $$select from notification.message m where m::text ~ '9120000001|Заказ'$$,
    'the record has no phone or text'
);

select t.send_code('+79120000001', 'en') as code \gset
select api_guest.login('+79120000001', :'code');
select t.place();
select t.begin();
select t.webhook(t.info('WaitCooking'));
select is(t.texts(), '{}', 'an order that goes well costs no SMS');
select t.webhook(t.info('Cancelled'));
select is(
    t.texts(), array['+79120000001: Order N is cancelled. Restaurant: +74951234567'],
    'a cancellation is told in the language of the last sign-in'
);

update restaurant.restaurant set phone = null;
select t.unconfirmed();
select is(
    t.texts(),
    array['+79120000001: Order N is not confirmed, but may yet be cooked. Ask before you order again.'],
    'an unconfirmed order is not called a failure'
);
select t.webhook(t.info('CookingStarted'));
select t.settle();
select t.webhook(t.info('Cancelled'));
select is(t.texts(), '{}', 'and no order gets a second SMS');

select t.unconfirmed();
select t.webhook(t.info('CookingStarted'));
select is(t.texts(), '{}', 'nothing is sent about an order that has turned up meanwhile');
select t.webhook(t.info('Cancelled'));
select is(t.texts(), array['+79120000001: Order N is cancelled.'], 'unless it is cancelled after all');

select api_guest.cancel_order(t.place());
select is(
    t.texts(), array['+79120000001: Order N is cancelled.'], 'one cancelled before it is sent is told too'
);

select t.place();
select t.begin();
select t.wait('2 hours');
select ordering.on_tick();
select is(t.texts(), '{}', 'nor about an old order whose fate is unknown, as after a restore');

select api_guest.place_order('centre', t.line('Pizza'), 50000, 'a key', 'PICKUP', language => 'ru');
select ordering.fail_order((t.last()).id, 'TIMED_OUT');
select t.settle();
select t.send_code('+79120000005') as code \gset
select alike(array_to_string(t.texts(), ';'), '+79120000005: Код%сообщайте.', 'a code overtakes them');
select is(
    t.texts(), array['+79120000001: Заказ №N не удалось оформить.'], 'an order may name another language'
);

delete from customer.login_code;
delete from customer.booked_sms;
select platform.set_setting('login_codes_per_day', '8');
select t.fail() from generate_series(1, 3);
select is(cardinality(t.texts()), 2, 'orders take a quarter of the daily budget at most');
select results_eq(
    'select status, error_code from notification.message where order_id = (t.last()).id',
    $$values ('CANCELLED', 'OVER_BUDGET')$$, 'staff can see which guest was not told'
);
select lives_ok(
    $$select t.send_code('+7912000010' || n) from generate_series(1, 6) n$$, 'the rest is left for codes'
);
select throws_ok(
    $$select t.send_code('+79120000107')$$, 'PT429', 'DAILY_CODES_SPENT', 'within the one budget'
);
delete from customer.booked_sms;
select is(customer.book_sms(), false, 'and the last fifth is only for codes');

select t.texts();
delete from customer.login_code;
select t.fail();
select customer.delete_account();
select is(t.texts(), '{}', 'a guest who has left is sent nothing');

select finish();
rollback;
