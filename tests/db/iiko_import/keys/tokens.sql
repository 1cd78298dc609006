\ir ../jobs.psql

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

create function t.offer(iiko_key text, chain text default 'chain') returns void language sql as $$
    select iiko_import.set_key(k.legal_entity_id, iiko_key) from franchise.iiko_connection k
    where k.id = t.key(chain)
$$;
create view t.key_in_use as
select platform.decrypt(api_key) from franchise.iiko_connection
where id = t.key();

select t.offer('typo');
select iiko_import.finish_job((t.take('NEW_KEY')).sync_run_id, 'KEY_REFUSED', '"No such key."');
select results_eq('table t.key_in_use', array['chain key'], 'a key that iiko refuses replaces nothing');
select t.offer('stranger');
select iiko_import.adopt_key(t.start('NEW_KEY'), 'stranger', t.entries('{elsewhere}'));
select results_eq('table t.key_in_use', array['chain key'], 'nor does one that sees other restaurants');
select t.offer('first try');
select t.start('NEW_KEY');
select t.offer('new key');
select iiko_import.adopt_key(t.running('NEW_KEY'), 'first try', t.entries('{centre}'));
select results_eq('table t.key_in_use', array['chain key'], 'nor one that is replaced in turn');
select iiko_import.adopt_key(t.start('NEW_KEY'), 'new key', t.entries('{centre}'));
select results_eq('table t.key_in_use', array['new key'], 'a key that sees the same restaurants does');

select t.token();
select iiko_import.store_token(t.key(), 'chain key', 'of the old key');
select iiko_import.store_token(t.key(), 'new key', 'of the new key');
select is((t.token()).token, 'of the new key', 'a replaced key''s token is not kept');

select t.restaurant('rival', 'other');
select throws_ok(
    $$select franchise.add_connection('third', ' new key ')$$, 'PT409', 'KEY_IN_USE secret',
    'a key cannot be added to a second connection'
);
select throws_ok(
    $$select t.offer('new key', 'other')$$,
    'PT409', 'KEY_IN_USE secret', 'nor replace the key of one'
);

select finish();
rollback;
