\ir ../../pricing/promotions.psql

create function t.order_as_shown(code text) returns bigint language sql
return t.place(jsonb_build_object(
    'promo_code', code,
    'expected_total', api_storefront.quote('centre', t.line('Pizza'), promo_code => code) -> 'total'
));

select t.promote('First', '{"percent": 10, "code": "FIRST", "is_first_order": true}');
select t.promote('Once', '{"percent": 20, "code": "ONCE", "uses_per_guest": 1}');
select t.promote('Birthday', '{"percent": 30, "code": "BDAY", "birthday_days": 3}');
select throws_ok(
    $$select t.order_as_shown('BDAY')$$, 'PT422', 'PROMO_CODE_REFUSED promo_code',
    'a guest who does not qualify is refused by the code'
);

select t.promote('Welcome', '{"percent": 15, "is_first_order": true}');
select throws_ok(
    $$select t.order_as_shown('FIRST')$$, 'PT409', 'TOTAL_CHANGED expected_total',
    'one who is owed more than a stranger is shown the lower total, and their code is not blamed'
);
select t.promote('Welcome', '{"enabled": false}');

update customer.customer set birthday = current_date - interval '28 years';
select t.order_as_shown(code) from unnest('{FIRST,ONCE,BDAY}'::text[]) as code;
select bag_eq(
    'select total::int from api_guest.orders', array[45000, 40000, 35000],
    'one who qualifies pays what a stranger was shown'
);

select finish();
rollback;
