\ir ../sales.psql

create function t.obstacle(chosen text, provider text, prints boolean) returns text language sql as $$
    select payment.configure_receipts(t.entity(), jsonb_build_object('issuer', chosen));
    select t.receipts_by(provider);
    update iiko_import.payment_type set prints_cheque = prints;
    select coalesce(o.obstacle, '-') from ordering.online_payment o;
$$;

select is(
    array[
        t.obstacle('till', 'atol', true), t.obstacle('YOOKASSA', null, true), t.obstacle(null, null, false),
        t.obstacle(null, 'atol', false), t.obstacle(null, null, true)
    ],
    '{RECEIPTS_ON,RECEIPTS_OFF,NO_RECEIPT,-,-}',
    'online payment is not offered where a sale would get two receipts or none'
);

create function t.issued() returns text language sql as $$
    select t.paid();
    select t.step(t.accepted());
    select concat_ws(
        ' ',
        (
            select s.body #>> '{receipt,customer,phone}' from t.sent s
            where s.kind = 'CREATE' order by s.number desc limit 1
        ),
        (t.called()).body #> '{order,payments,0,isFiscalizedExternally}',
        'till:' || ((t.called()).body #>> '{order,chequeAdditionalInfo,phone}')
    );
$$;

select is(
    t.issued(), 'false till:+79120000001', 'by default the till issues the receipt of a shop that does not'
);
select t.receipts_by('atol');
select is(t.issued(), '79120000001 true', 'and is told not to once the shop does');

select t.receipts_by('avanpost');
select throws_ok('select t.online()', 'PT422', 'REQUIRED email', 'YooKassa''s own till needs an e-mail');
select throws_ok($$select t.online('{"email": "olga"}')$$, 'PT422', 'INVALID_VALUE email', 'a real one');
select t.online('{"email": " Olga@Example.com "}');
select is(
    t.body('CREATE') #> '{receipt,customer}', '{"email": "olga@example.com"}', 'which gets the receipt'
);
update customer.customer set email = 'profile@example.com';
select t.online();
select is(t.body('CREATE') #>> '{receipt,customer,email}', 'profile@example.com', 'the profile''s will do');

select t.import(array[
    t.pizza() || '{"taxes": [{"name": "НДС 10%", "percentage": 10}]}', t.dish('Soup', 300),
    t.dish('Tea', 90, extra => '{"taxes": [{"name": "Без НДС"}]}')
] || t.others());
select payment.configure_receipts(t.entity(), '{"default_vat": "22 %", "tax_system_code": 2}');
select t.online(jsonb_build_object(
    'lines', t.line('Pizza', 2, 1) || (t.line('Soup') #- '{0,options}') || (t.line('Tea') #- '{0,options}'),
    'expected_total', 151100
));
select is(
    t.items(t.body('CREATE') -> 'receipt'),
    '{"Pizza 2 x 560.50 vat 5","Soup 1 x 300.00 vat 12","Tea 1 x 90.00 vat 1"}',
    'VAT is iiko''s, or else the legal entity''s, at the calculated rate of a prepayment'
);

select is(
    array(
        select concat_ws(' ', l.name, l.total, l.is_service)
        from unnest(ordering.sold_lines(t.last())) as l
    ),
    '{"Pizza 1121.00 f","Soup 300.00 f","Tea 90.00 f"}',
    'options are part of their dish'
);

set local session_replication_role = replica;
update ordering.order_line set discount = 21.01
where order_id = (t.last()).id and position = 1;
update ordering."order" set total = 1511 - 21.01 + 150, discount = 71.01, fee = 200
where id = (t.last()).id;
insert into ordering.order_adjustment (order_id, position, kind, name, amount)
values ((t.last()).id, 1, 'DELIVERY_FEE', 'Delivery', 200);
reset session_replication_role;
select is(
    array(
        select concat_ws(' ', l.name, l.total, l.is_service)
        from unnest(ordering.sold_lines(t.last())) as l
    ),
    '{"Pizza 1099.99 f","Soup 300.00 f","Tea 90.00 f","Delivery 150.00 t"}',
    'each line bears its share of a discount, and the fee is a service'
);

select finish();
rollback;
