\ir ../../ordering/orders.psql
\ir ../signing_in.psql

select t.configure('{"is_enabled": true}');
select t.terms();

create function t.change(mobile text) returns jsonb language sql
return api_guest.change_phone(mobile, t.send_code(mobile));

select t.place();
select t.begin();
select t.webhook(t.info('Closed'));
select t.settle();
select t.place();
select t.guest('+79120000009');
select t.guest('+79120000001') as olga \gset
select t.publish_text('ADVERTISING_CONSENT', 'Send me news');
select api_guest.allow_advertising(1);

select throws_ok(
    $$select t.change('+79120000001')$$, 'PT422', 'SAME_PHONE phone', 'the phone must be another'
);
select api_guest.request_code('+79120000008', is_new_phone => true);
select matches(
    platform.decrypt(text), '^Код для смены номера: \d{6}\.',
    'the SMS says what its code is for'
) from customer.login_code
where phone = '+79120000008';
select t.send_code('+79120000009') as code \gset
select is(
    (
        api_guest.change_phone('+79120000009', to_char((:'code'::integer + 1) % 1000000, 'FM000000'))
        ->> 'code',
        current_setting('response.status')
    ),
    ('WRONG_CODE'::text, '422'::text), 'without its code nobody learns whether a phone has an account'
);
select throws_ok(
    format($$select api_guest.change_phone('+79120000009', %L)$$, :'code'), 'PT409', 'PHONE_TAKEN phone',
    'a phone that has another account is refused'
);
select ok(
    api_guest.login('+79120000009', :'code') ? 'access_token', 'and its code still signs in to that one'
);

select is(
    api_guest.change_phone('8 (912) 000-00-02', t.send_code('+79120000002'))::jsonb,
    '{"phone": "+79120000002"}',
    'the code of a free phone moves the account to it'
);
select results_eq(
    'select id, phone, name, allows_advertising from api_guest.me',
    format($$values (%s::bigint, '+79120000002', 'Olga', true)$$, :olga), 'with all that it had'
);
select results_eq(
    'select is_current from api_guest.sessions', 'values (true)', 'and ends its other sessions'
);
select is(t.consents('+79120000001'), t.consents('+79120000002'), 'either phone finds its consents');
select t.settle();
select results_eq(
    'select phone from ordering.contact order by order_id', $$values ('+79120000001'), ('+79120000002')$$,
    'an open order gets the new phone, and an ended one keeps the old'
);

select platform.set_setting('guest_daily_orders', '2');
select throws_ok('select t.place()', 'PT429', 'TOO_MANY_ORDERS', 'the account''s limits go on');
select t.become('Olga', '+79120000001');
select throws_ok('select t.place()', 'PT429', 'TOO_MANY_ORDERS', 'and so do the old phone''s');
select t.change('+79120000003');
select throws_ok('select t.place()', 'PT429', 'TOO_MANY_ORDERS', 'which a second change does not shed');
select t.change('+79120000001');
select lives_ok('select customer.delete_account()', 'a phone can be left twice in a day');

select finish();
rollback;
