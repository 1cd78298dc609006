\ir ../support.psql

create table t.stored as select platform.encrypt('the key') as secret;

select is(platform.decrypt(secret), 'the key', 'a secret comes back') from t.stored;
select is(position('the key' in secret), 0, 'it is not stored in the clear') from t.stored;

select set_config('app.settings.master_key', 'another', true);
select throws_ok('select platform.decrypt(secret) from t.stored', 'PT500', 'WRONG_MASTER_KEY');

select set_config('app.settings.master_key', '', true);
select throws_ok($$select platform.encrypt('x')$$, 'PT500', 'NO_MASTER_KEY');

select finish();
rollback;
