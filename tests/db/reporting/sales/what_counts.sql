\ir ../../payment/sales.psql

select set_config('vitrina.permissions', '{sales.read}', true);
select set_config('vitrina.scope', 'all', true);

create function t.sales() returns text language sql
as $$
    select string_agg(format(
        '%s for %s, %s refunded, %s failed, %s cancelled', orders, revenue, refunds, failures, cancellations
    ), '; ')
    from api_admin.sales;
$$;

create function t.products() returns text[] language sql
return array(
    select format('%s x%s %s -%s', name, quantity, revenue, refunds) from api_admin.sales_report('product')
);

select t.place();
select is(t.sales(), null, 'an order that no till has is not a sale');
select is_empty('table reporting.changed_order', 'and placing it writes nothing for the reports');
select t.step(t.accepted());
select is(t.sales(), '1 for 50000, 0 refunded, 0 failed, 0 cancelled', 'it counts as soon as a till has it');
select reporting.on_tick();
select t.settle();
select is_empty('table reporting.changed_order', 'the tick brings it into the tally');
select is(t.sales(), '1 for 50000, 0 refunded, 0 failed, 0 cancelled', 'which changes no figure');
select t.webhook(t.info('Cancelled'));
select t.settle();
select is(t.sales(), '0 for 0, 0 refunded, 0 failed, 1 cancelled', 'a cancelled order leaves the revenue');

select t.place();
select ordering.fail_order((t.last()).id, 'UNCONFIRMED');
select t.webhook(t.info('WaitCooking'));
select t.settle();
select is(
    t.sales(), '0 for 0, 0 refunded, 1 failed, 1 cancelled', 'a failed one is a failure, even at a till'
);
select t.hand_over();
select is(t.sales(), '1 for 50000, 0 refunded, 0 failed, 1 cancelled', 'until it is handed over after all');

select t.sold();
select t.give_back('[{"position": 2}]');
select is(t.sales(), '2 for 159000, 0 refunded, 0 failed, 1 cancelled', 'a refund under way does not count');
select t.says('REFUND', t.refund('succeeded'));
select is(t.sales(), '2 for 150000, 9000 refunded, 0 failed, 1 cancelled', 'one that is done comes off');
select is(t.products(), '{"Pizza x3 150000 -0","Tea x1 0 -9000"}', 'and off the dish that it names');
select payment.record_refund((t.payment()).id, jsonb_build_object(
    'id', 'by hand', 'status', 'succeeded', 'amount', payment.money(100.01, 'RUB'), 'created_at', now()
));
select is(
    t.products(), '{"Pizza x3 139999 -10001","Tea x1 0 -9000"}', 'one that names none comes off what is left'
);
select set_config('vitrina.permissions', '{sales.read,orders.read}', true);
select is(
    (api_admin.payment_totals() -> 'net')::bigint + 50000, (select revenue from api_admin.sales),
    'revenue is what the books have kept, and what was paid at the till'
);

insert into ordering.till_check (restaurant_id) values (t.restaurant_id());
update ordering."order" set till_check_id = (select max(c.id) from ordering.till_check as c);
select reporting.count_all();
select is(t.sales(), null, 'the orders of a till check never count');

select finish();
rollback;
