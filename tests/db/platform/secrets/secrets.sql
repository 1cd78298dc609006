\ir ../../support.psql

create table t.stored as select platform.encrypt('the key') as secret;

select is(platform.decrypt(secret), 'the key', 'a secret comes back') from t.stored;
select is(position('the key' in secret), 0, 'it is not stored in the clear') from t.stored;

select t.restaurant();
select throws_ok($$select platform.rotate_master_key('short')$$, 'PT422', 'WEAK_KEY new_key');
select is(platform.rotate_master_key(repeat('n', 32)), 2::bigint, 'rotation finds every column of secrets');
select throws_ok('select platform.decrypt(secret) from t.stored', 'PT500', 'WRONG_MASTER_KEY');
select throws_ok(
    $$select platform.encrypt('x')$$, 'PT500', 'WRONG_MASTER_KEY', 'the old key stores nothing more'
);

select set_config('app.settings.master_key', repeat('n', 32), true);
select is(platform.decrypt(api_key), 'chain key', 'the new key reads what the old one stored')
from franchise.iiko_connection;

select set_config('app.settings.master_key', '', true);
select throws_ok($$select platform.encrypt('x')$$, 'PT500', 'NO_MASTER_KEY');

-- OpenPGP's first packet names the cipher, 9 for AES-256, and then how the key is derived, 3 for stretched.
select results_eq(
    $$select get_byte(s, 3), get_byte(s, 4)
      from unnest(array['a phrase that a person has made up', repeat('0f', 32)]) key, platform.seal('x', key) s$$,
    $$values (9, 3), (9, 1)$$,
    'a key is stretched unless it has the form of a generated one'
);

select finish();
rollback;
