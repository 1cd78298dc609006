\ir ../shops.psql

create function t.offered() returns text language sql
return (select string_agg(p ->> 'kind', ' ') from jsonb_array_elements(
    (ordering.terms(t.restaurant_id())).payment_types
) as p);

create function t.signed_by() returns text language sql
return (t.last_sent()).account || ' ' || (t.last_sent()).secret;

select is(t.offered(), 'CASH ONLINE');
select throws_ok(
    $$select t.configure(jsonb_build_object('online_payment_type_id', t.id('Bar cash')))$$,
    'PT422', 'INVALID_VALUE online_payment_type_id', 'a till must be able to book the type as external'
);

select t.paid();
select t.step(t.accepted());
select t.reply('CAPTURE', t.refused(401));
select t.reply('ME', t.refused(401));
select is(t.offered(), 'CASH', 'a shop whose secret is refused is not offered');
select t.shop('100', 'second');
select t.says('CAPTURE', t.object('succeeded'));
select is((t.signed_by(), t.offered()), ('100 second'::text, 'CASH ONLINE'::text), 'a new secret takes over');

select t.paid();
select t.shop('200', 'third');
select t.step(t.rejected());
select t.says('CANCEL', t.object('canceled'));
select is(t.signed_by(), '100 second', 'a payment stays with its own shop when another is entered');

select t.paid();
delete from franchise.service_secret;
select is(t.offered(), 'CASH');
update payment.payment set created_at = now() - interval '31 days';
select payment.on_prune();
select t.step(t.accepted());
select t.says('CAPTURE', t.object('succeeded'));
select is(t.signed_by(), '200 third', 'a removed secret serves the payments that are under way');
select payment.on_prune();
select is_empty('select from payment.shop where secret is not null', 'and is then forgotten');

select t.shop('300', 'test', '{"test": true, "payment_methods": ["bank_card"]}');
select is(t.offered(), 'CASH', 'a test shop is not offered');
select t.configure('{"allows_test_payments": true}');
select throws_ok(
    $$select t.linked('SBP')$$, 'PT422', 'PAYMENT_UNAVAILABLE payment_method', 'nor a method it lacks'
);
select t.linked();
select t.says('READ', t.object('waiting_for_capture', '{"test": true}'));
select is(t.shown(), 'SENDING HELD', 'staff can let test payments through');
select t.linked();
select t.configure('{"allows_test_payments": false}');
select t.says('READ', t.object('waiting_for_capture', '{"test": true}'));
select is(
    (t.shown(), t.begin()), ('AWAITING_PAYMENT RELEASING'::text, null::text), 'or else no kitchen is fed'
);

select t.shop('400');
select t.linked();
update franchise.franchisee set status = 'DISABLED';
select t.settle();
select t.says('READ', t.object('waiting_for_capture'));
select t.says('CANCEL', t.object('canceled'));
select is(
    t.shown(), 'FAILED PAYMENT_UNAVAILABLE RELEASED', 'a disabled franchisee''s payments are still attended'
);

select finish();
rollback;
