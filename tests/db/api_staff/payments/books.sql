\ir ../../payment/sales.psql

select t.sold();
select payment.make_refund((t.payment()).id, '=SUM(1;2) "cold"', '[{"position": 2}]', null);
select t.says('REFUND', t.refund('succeeded'));
select t.paid();
select t.sold();
update payment.payment set is_test = true
where id = (t.payment()).id;

select set_config('vitrina.permissions', '{orders.read}', true);
select set_config('vitrina.scope', 'all', true);

select is(
    api_admin.payment_totals(t.entity()),
    '{"paid": 109000, "refunded": 9000, "net": 100000, "held": 50000, "refunding": 0}',
    'the totals count money that moved, and no test payment'
);
select is(
    api_admin.payment_totals(booked_from => now() + interval '1 second') -> 'paid', '0',
    'in the chosen period'
);
select is(
    array(
        select status || ' ' || amount from api_admin.payment_entries
        order by payment_id, kind
    ),
    '{"PAID 109000","REFUNDED -9000","HELD 50000","PAID 109000"}', 'the list has each payment and refund'
);

select alike(
    api_admin.export_payments(), '%,Refund,-90.00,-90.00,,"%","''=SUM(1;2) ""cold""",' || e'\r\n%',
    'in the export an amount is a number, and a reason stays text'
);
select set_config('request.headers', '{"vitrina-language": "ru"}', true);
select alike(
    api_admin.export_payments(), '%;Оплачен;1090,00;0,00;%;да%', 'in Russian it suits a Russian Excel'
);

select finish();
rollback;
