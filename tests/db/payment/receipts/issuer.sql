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

update payment.shop set has_receipts = null;
update iiko_import.payment_type set prints_cheque = false;
select is(t.issued(), '79120000001 false', 'an unknown shop is asked for what no till prints');
select t.says('CAPTURE', t.object('succeeded'));
select is(t.problems(), 'SALE_RECEIPT_MISSING', 'and a person is told if it issues none');
select payment.configure_receipts(t.entity(), '{"issuer": "TILL"}');
select is((select obstacle from ordering.online_payment), 'NO_RECEIPT', 'unless the till was chosen');
select is(
    (select code from ordering.problem), 'ONLINE_PAYMENT_OFF', 'an obstacle is a restaurant''s problem'
);
select payment.configure_receipts(t.entity(), '{"issuer": null}');
select is_empty('select code from ordering.problem', 'while it lasts');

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

select finish();
rollback;
