\ir ../../../support.psql

select throws_ok(
    'select catalog.rebind_variant(1, gen_random_uuid(), null)', 'PT404', 'NOT_FOUND',
    'a variant that was deleted while its rebind waited for the lock is not found'
);

select finish();
rollback;
