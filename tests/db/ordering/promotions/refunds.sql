\ir ../../payment/sales.psql

insert into iiko_import.discount_type values (t.restaurant_id(), t.id('Site'), 'Site', 0);
select pricing.save_promotion(
    null, null, '{"name": "Ten", "kind": "PERCENT", "percent": 10, "enabled": true}'
);
select t.online(jsonb_build_object('lines', t.line('Pizza', 2), 'expected_total', 90000));
select t.says('CREATE', t.object('waiting_for_capture'));
select t.step(t.accepted());
select t.says('CAPTURE', t.object('succeeded'));

select t.give_back('[{"position": 1, "quantity": 1}]');
select t.says('REFUND', t.refund('pending'));
select is((select revenue from pricing.tally), 90000::bigint, 'a refund that may yet fail is not counted');
select t.says('READ_REFUND', t.refund('succeeded'));
select is((select revenue from pricing.tally), 45000::bigint, 'a refund comes off a promotion''s revenue');

select ordering.on_payment_changed(jsonb_build_object('order_id', (t.last()).id));
select is((select revenue from pricing.tally), 45000::bigint, 'once');
select pricing.return_purchase((t.last()).id);
select results_eq(
    'select uses, cost, revenue from pricing.tally', 'values (0, 0::bigint, 0::bigint)',
    'and an order that is then cancelled leaves nothing behind'
);

select finish();
rollback;
