\ir ../jobs.psql

select t.restaurant();
select t.restaurant('north');
select iiko_import.request_sync();
select is(count(*), 2::bigint, 'a sync asks for zones') from iiko_import.awaited_fetch
where job = 'ZONES';
select iiko_import.apply_zones((t.take('ZONES')).sync_run_id, jsonb_build_array(jsonb_build_object(
    'organizationId', t.id('north'), 'defaultDeliveryServiceProductId', t.id('Delivery')
)));
select is_empty($$select from iiko_import.awaited_fetch where job = 'ZONES'$$, 'one call answers for both');
select results_eq(
    'table iiko_import.fee_product', $$values (t.restaurant_id('north'), t.id('Delivery'))$$,
    'fees are known while ordering is off'
);
select is_empty(
    'select from iiko_import.delivery_terms where is_fetched', 'which is not enough to take orders'
);

select iiko_import.finish_job(t.start('ZONES'), 'NO_ACCESS', '"Not allowed."');
update iiko_import.sync_state set last_success_at = now() - interval '1 year'
where job = 'ZONES';
select is_empty('table iiko_import.restaurant_problem', 'a key that may not read them has no problem');
select iiko_import.request_sync();
select is(min(due_at), now() + interval '1 day', 'and is asked only once a day') from iiko_import.sync_state
where job = 'ZONES';

select finish();
rollback;
