\ir ../../support.psql
\ir ../guests.psql
\ir ../signing_in.psql

create function t.sign_in(code text, consent integer default null, advertising integer default null)
returns text language sql
return coalesce(api_guest.login('+79123456789', code, true, consent, advertising) ->> 'code', 'OK');

select t.publish_text('OFFER', 'Terms');
select lives_ok(
    $$select api_guest.login('+79000000001', t.send_code('+79000000001'))$$,
    'no tick is needed while no consent text is published'
);
select t.send_code() as code \gset
select throws_ok(
    format('select t.sign_in(%L, 1)', :'code'), 'PT422', 'INVALID_VALUE consent_version',
    'and none is recorded for a text that does not exist'
);

select t.publish_text('CONSENT', 'I agree');
select t.publish_text('ADVERTISING_CONSENT', 'Send me news');
select is(
    t.sign_in(to_char((:'code'::integer + 1) % 1000000, 'FM000000')), 'WRONG_CODE',
    'without the code nobody learns whether a phone has agreed'
);
select throws_ok(
    format('select t.sign_in(%L, null, 1)', :'code'), 'PT422', 'CONSENT_REQUIRED consent_version',
    'once it is published, signing in needs its own tick'
) from generate_series(1, 6);
select is_empty($$select from customer.customer where phone = '+79123456789'$$, 'a refusal makes no account');
select is(t.sign_in(:'code', 1), 'OK', 'and leaves the code working');
select is(t.consents(), '{+CONSENT 1 SIGN_IN}', 'the tick is recorded, and advertising is not implied');
select is(t.sign_in(t.send_code()), 'OK', 'a guest who has agreed need not tick again');
select t.sign_in(t.send_code(), 1, 1);
select t.sign_in(t.send_code(), 1);
select is(
    t.consents(), '{+CONSENT 1 SIGN_IN,+ADVERTISING_CONSENT 1 SIGN_IN}',
    'a repeated tick is recorded once, and an empty box withdraws nothing'
);

select t.guest();
select t.publish_text('CONSENT', 'I agree to more');
select t.publish_text('ADVERTISING_CONSENT', 'Send me more news');
select results_eq(
    'select due_consent_version, allows_advertising from api_guest.me', 'values (2, true)',
    'a new version is asked for again'
);
select throws_ok(
    'select t.sign_in(t.send_code(), 1)', 'PT422', 'CONSENT_OUTDATED consent_version',
    'a tick under the old text is not a tick under the new'
);

select api_guest.refuse_advertising() from generate_series(1, 2);
select results_eq(
    'select allows_advertising from api_guest.me', 'values (false)', 'advertising can be refused'
);
select throws_ok(
    'select api_guest.allow_advertising(null)', 'PT422', 'CONSENT_OUTDATED version',
    'allowing it names the text'
);
select api_guest.allow_advertising(2);
select throws_ok(
    'select api_guest.refuse_advertising(), api_guest.allow_advertising(2) from generate_series(1, 20)',
    'PT429', 'TOO_MANY_ATTEMPTS', 'a guest cannot fill the record'
);
select throws_ok(
    'update customer.consent set is_given = true', 'PT403', 'APPEND_ONLY', 'the record is final'
);

select t.guest('+79000000001');
set role vitrina_guest;
select count(*) as others from customer.consent_history \gset
reset role;
select is(:others, 0, 'a guest sees nobody else''s consents');

select t.guest();
select customer.delete_account();
select is(
    t.consents('8 912 345-67-89'),
    array[
        '+CONSENT 1 SIGN_IN', '+ADVERTISING_CONSENT 1 SIGN_IN', '-ADVERTISING_CONSENT 1 PROFILE',
        '+ADVERTISING_CONSENT 2 PROFILE', '-ADVERTISING_CONSENT 2 ACCOUNT_DELETED',
        '-CONSENT 1 ACCOUNT_DELETED'
    ],
    'deleting the account ends every consent, and the history can still be proved'
);
select is_empty($$select from customer.consent c where c::text ~ '9123456789'$$, 'without keeping the phone');
savepoint reading; -- noqa: PRS
set transaction read only;
select cardinality(t.consents()) as records \gset
rollback to reading;
select is(:records, 6, 'looking it up writes nothing');
update customer.customer set deleted_at = deleted_at - interval '3 years 1 day';
select customer.on_prune();
select is(t.consents(), '{}', 'for three years');

select finish();
rollback;
