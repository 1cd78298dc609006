\ir ../../support.psql

select set_config('app.settings.jwt_secret', 'a secret that signs the tokens of tests', true);

-- Asks for a code, and gives OK or the error's code.
create function t.request(phone text default '89123456789', address text default '192.0.2.1')
returns text language plpgsql as $$
begin
    perform set_config('request.headers', jsonb_build_object('x-real-ip', address)::text, true);
    perform api_guest.request_code(phone);
    return 'OK';
exception when sqlstate 'PT422' or sqlstate 'PT429' or sqlstate 'PT503' then
    return sqlerrm;
end;
$$;

create function t.code(mobile text default '+79123456789') returns text language sql as $$
    select substring(platform.decrypt(text) from '\d{6}') from customer.code_to_send where phone = mobile;
$$;

create function t.other(code text) returns text language sql
return to_char((code::integer + 1) % 1000000, 'FM000000');

create function t.enter(code text, phone text default '+7 912 345-67-89') returns text language sql
return coalesce(api_guest.login(phone, code) ->> 'code', 'OK');

create function t.wait(span interval) returns void language sql as $$
    update customer.login_code set issued_at = issued_at - span, expires_at = expires_at - span;
$$;

select is(t.request(), 'NO_SMS_PROVIDER', 'with no provider, asking for a code says so');
select platform.announce_providers('{SMS}');

select is(
    api_guest.request_code('8 (912) 345-67-89')::jsonb,
    '{"phone": "+79123456789", "code_length": 6, "expires_in": 300, "resend_in": 60}',
    'the reply has the phone as it was read, and no code'
);
select t.code() as code \gset
select is_empty('select from customer.customer', 'asking makes no account');
select is(t.enter(:'code', '+79000000000'), 'CODE_EXPIRED', 'a code is no good for another phone');
select is(t.enter(overlay(:'code' placing ' ' from 4 for 0)), 'OK', 'it works, typed with a space too');
select is(t.enter(:'code'), 'CODE_EXPIRED', 'once');

select is(t.request(address => '192.0.2.2'), 'CODE_JUST_SENT', 'a phone gets one code a minute');
select t.wait('1 minute');
select t.request();
select t.code() as code \gset
select throws_ok($$select t.enter('12345')$$, 'PT422', 'INVALID_VALUE code', 'a slip in length is free');
select results_eq(
    format(
        $$select (api_guest.login('9123456789', %L) #> '{details,attempts_left}')::integer
          from generate_series(1, 5)$$, t.other(:'code')
    ),
    array[4, 3, 2, 1, 0], 'wrong codes are counted'
);
select is(t.enter(:'code'), 'CODE_EXPIRED', 'and after five the right one is too late');

select t.wait('1 minute');
select t.request();
select t.code() as code \gset
select t.wait('5 minutes');
select is(t.enter(:'code'), 'CODE_EXPIRED', 'a code lasts five minutes');
select is_empty('select from customer.code_to_send', 'and is not sent after that');
select t.wait('1 second');
select customer.on_tick();
select is_empty('select from customer.login_code where phone is not null', 'its phone is then erased');

select t.request();
select t.wait('1 minute');
select t.request();
select is((select count(*) from customer.code_to_send), 1::bigint, 'a new code ends the last');
select count(t.enter(t.other(t.code()))) from generate_series(1, 4);
select is(t.enter(t.code()), 'OK', 'the fifth attempt may be the right one');
select is((select count(*) from customer.customer), 1::bigint, 'a phone has one account');

select t.wait('1 minute');
select t.request();
select t.wait('1 hour');
select set_config('request.jwt.claims', jsonb_build_object('sid', id)::text, true)
from customer.session;
select customer.delete_account();
select is(t.request(address => '192.0.2.2'), 'TOO_MANY_CODES', 'six a day, and deletion renews none');
select t.wait('23 hours');
select is(t.request(), 'OK', 'but time does');

select is(t.request(phone), 'PHONE_NOT_SERVED phone', 'no code goes to ' || kind)
from (
    values ('+375291234567', 'another country'), ('+77012345678', 'one that shares +7'),
    ('88095551234', 'a paid line')
) as far (phone, kind);
select is(t.request('12'), 'INVALID_PHONE phone', 'nor to what is no phone');
select platform.set_setting('login_phone_prefixes', '+79, 375');
select is(t.request('+375291234567'), 'OK', 'a country can be added');

select t.wait('25 hours');
select platform.set_setting('login_codes_per_address', '2');
select results_eq(
    $$select t.request('+7900000000' || n, address) from unnest(
        '{192.0.2.7,192.0.2.7,192.0.2.7,192.0.2.8,2001:db8::1,2001:db8::2,2001:db8::3,2001:db8:0:1::1}'::text[]
    ) with ordinality a (address, n)$$,
    '{OK,OK,TOO_MANY_CODES_FROM_ADDRESS,OK,OK,OK,TOO_MANY_CODES_FROM_ADDRESS,OK}'::text[],
    'an address has its limit, and an IPv6 network is one address'
);

select platform.set_setting('login_codes_per_day', '7');
select is_empty('select from customer.problem', 'below the daily total nothing is wrong');
select is(t.request('+79000000010', '192.0.2.10'), 'OK', 'the last code of the day is sent');
select is(t.request('+79000000011', '192.0.2.11'), 'DAILY_CODES_SPENT', 'and no more');
select isnt_empty('select from customer.problem', 'which shows as a problem');
select is((select value from customer.metric), 1.0, 'and in the metric');

select finish();
rollback;
