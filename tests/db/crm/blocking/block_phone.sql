\ir ../../ordering/orders.psql
\ir ../staff.psql

select t.configure('{"is_enabled": true}');
select t.terms();
select t.place(key => 'first');
create table t.code as
select
    t.send_code('+79120000001') as own,
    t.send_code('+79120000002') as other;

select throws_ok(
    $$select api_admin.block_phone('89120000001', ' ')$$, 'PT422', 'REQUIRED reason', 'a block needs a reason'
);
select api_admin.block_phone('8 (912) 000-00-01', 'Olga never opens the door');

select throws_ok('select t.place()', 'PT403', 'GUEST_BLOCKED', 'an open session places no new order');
select results_eq('select is_blocked from api_guest.me', 'values (true)', 'and the profile says so');
select is(t.place(key => 'first'), (t.last()).id, 'a repeat still finds the order that was placed');
select t.step(t.begun());
select t.webhook(t.info('Delivered'));
select t.settle();
select is(t.state(), 'COMPLETED', 'which reaches the kitchen and ends as usual');

select throws_ok($$select t.send_code('+79120000001')$$, 'PT403', 'GUEST_BLOCKED', 'no code is sent');
select is(
    (select customer.login('+79120000001', own, false) ->> 'code' from t.code), 'CODE_EXPIRED',
    'a code from before no longer works'
);
select throws_ok(
    $$select customer.change_phone('+79120000002', other) from t.code$$, 'PT403', 'GUEST_BLOCKED',
    'the account cannot move to another phone'
);
select is(t.audited(), array['BLOCK ' || t.guest_id()], 'the audit log has the block, but not its reason');

select customer.delete_account();
select throws_ok(
    $$select t.send_code('+79120000001')$$, 'PT403', 'GUEST_BLOCKED', 'deleting the account lifts nothing'
);
select is(
    api_admin.find_guest('+79120000001') #>> '{block,reason}', 'Olga never opens the door',
    'staff still find the block by its phone'
);
select is(
    array[api_admin.unblock_phone('89120000001'), api_admin.unblock_phone('89120000001')], '{t,f}',
    'and can lift it'
);
select lives_ok($$select t.send_code('+79120000001')$$, 'after which codes are sent again');

select api_admin.block_phone('+79120000003', 'Deleted the account after a prank');
select throws_ok(
    $$select t.send_code('+79120000003')$$, 'PT403', 'GUEST_BLOCKED', 'a phone needs no account to be blocked'
);

select t.become('Anna', '+79120000004');
select api_admin.block_phone('+79120000004', 'Rude');
select platform.scramble_secrets();
select results_eq(
    $$select b.reason, customer.known_hash('+79120000004') = b.phone_hash from customer.block b$$,
    $$values ('Rude', true)$$, 'when the master key is lost, the blocks of accounts stay, and no others'
);
select ok(api_admin.unblock_phone('+79120000004'), 'and can still be lifted');

select finish();
rollback;
