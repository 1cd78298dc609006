\ir jobs.psql

select t.restaurant();
create function t.token(out token text, out must_renew boolean) language sql
as $$ select token, must_renew from iiko_import.take_token(t.key(), '20 seconds') $$;

select is(t.token()::text, '(,t)', 'the first worker to need a token fetches it');
select is(t.token()::text, '(,f)', 'and the others wait');
update iiko_import.connection_state set token_renewal_until = now();
select is(t.token()::text, '(,t)', 'unless it has died');

select iiko_import.store_token(t.key(), 'chain key', 'first');
update iiko_import.connection_state set token_expires_at = token_expires_at - interval '55 minutes';
select is(t.token()::text, '(first,f)', 'a token is shared for 55 minutes');
update iiko_import.connection_state set token_expires_at = token_expires_at - interval '1 second';
select is(t.token()::text, '(first,t)', 'then one worker renews it');
select is(t.token()::text, '(first,f)', 'while the others go on with it');

select iiko_import.store_token(t.key(), 'chain key', 'second');
select iiko_import.discard_token(t.key(), 'first');
select is(t.token()::text, '(second,f)', 'a late 401 does not discard a newer token');
select iiko_import.discard_token(t.key(), 'second');
select is(t.token()::text, '(,t)', 'a rejected token is renewed');

select iiko_import.configure_connection(t.key(), 'new key', null, null);
select t.token();
select iiko_import.store_token(t.key(), 'chain key', 'of the old key');
select iiko_import.store_token(t.key(), 'new key', 'of the new key');
select is((t.token()).token, 'of the new key', 'a replaced key''s token is not kept');

select t.restaurant('rival', 'other');
select throws_ok(
    $$select franchise.add_connection('third', ' new key ')$$, 'PT409', 'KEY_IN_USE',
    'a key cannot be added to a second connection'
);
select throws_ok(
    $$select iiko_import.configure_connection(t.key('other'), 'new key', null, null)$$,
    'PT409', 'KEY_IN_USE', 'nor replace the key of one'
);

select finish();
rollback;
