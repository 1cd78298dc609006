\ir ../../pricing/promotions.psql

select t.restaurant('other', 'other chain');
select t.promote('Everywhere', '{"percent": 10, "needs_code": true}');
select pricing.make_codes(t.promo('Everywhere'), 1, null, null);
select t.buy(key) from pricing.code;
select t.promote('Draft', '{"percent": 10, "enabled": false}');
select t.promote(
    'Centre', jsonb_build_object('percent', 10, 'restaurant_ids', array[t.restaurant_id()])
);

select set_config('vitrina.scope', franchisee_id::text, true) from pricing.place
where id = t.restaurant_id('other');
select set_config('vitrina.permissions', '{promotions.read,promotions.write}', true);
grant execute on all functions in schema public to vitrina_franchise;
set local role vitrina_franchise;
select api_franchise.save_promotion('{"name": "Own", "kind": "AMOUNT", "amount": 100}');

select results_eq(
    'select name, status, is_editable, uses from api_franchise.promotions',
    $$values ('Own', 'OFF', true, 0::bigint), ('Everywhere', 'LIVE', false, 0)$$,
    'a franchisee sees its own promotions and those that run in its restaurants, with its own figures'
);
select is_empty('table api_franchise.code_batches', 'but not head office''s codes');
select throws_ok(
    $$select api_franchise.make_codes(id, 1) from api_franchise.promotions where name = 'Everywhere'$$,
    'PT403', 'FORBIDDEN', 'nor can it make any'
);

reset role;
select finish();
rollback;
