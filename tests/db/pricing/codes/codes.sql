\ir ../promotions.psql

select t.promote('Spring', '{"percent": 10, "code": "BECHA-25"}');
select is(t.cuts(t.line('Pizza')), '[0]', 'a promotion with a code does not apply by itself');
select is(t.why(typed), 'applied', 'a code may be typed as ' || typed)
from unnest(array['becha25', ' Becha - 25 ', 'весна25', 'BЕcНa' || e'\u200b\u00a0' || '２５']) as typed;
select is(t.quoted(t.line('Pizza'), '{"promo_code": " "}') -> 'promo_code', 'null', 'a blank is no code');
select throws_ok(
    $$select t.promote('Twin', '{"percent": 5, "code": "Весна 25"}')$$, 'PT409', 'ALREADY_EXISTS code',
    'two codes cannot read the same'
);
select t.promote('Spring', '{"code": null}');
select is(t.cuts(t.line('Pizza')), '[0]', 'taking the code away does not give the promotion to everybody');
select throws_like($$select t.why('becha25')$$, '%UNKNOWN_PROMO_CODE%', 'and the code is gone');

select pricing.make_codes(t.promo('Spring'), 200, 'vk-', 'Leaflets');
select is(
    (
        select count(*) from pricing.code
        where key ~ '^VK[A-Z][A-HJ-NP-Z2-9]{9}$'
    ), 200::bigint,
    'a batch has as many codes as were asked for'
);
create table t.code as
select
    min(key) collate "default" as first,
    max(key) collate "default" as last
from pricing.code;
select t.buy(lower(first)) from t.code;
select is(array[t.why(first), t.why(last)], '{CODE_USED,applied}', 'each serves once') from t.code;
select alike(
    pricing.export_codes((select b.id from pricing.code_batch as b)),
    format(e'code,used\r\n%s,1\r\n%%%s,0\r\n', first, last),
    'the export says which are used'
) from t.code;
select ordering.fail_order((t.last()).id, 'REJECTED');
select is(t.why(first), 'applied', 'a failed order gives its code back') from t.code;
select
    throws_ok(
        $$select pricing.make_codes(t.promo('Spring'), 100001, null, null)$$, 'PT422', 'INVALID_VALUE count'
    );
select
    throws_ok(
        $$select pricing.make_codes(t.promo('Spring'), 1, '1e', null)$$, 'PT422', 'INVALID_VALUE prefix'
    );

select set_config('request.headers', '{"x-real-ip": "2001:db8::1", "x-guesser": "2001:db8::/64"}', true);
select count(api_service.count_wrong_guess()) from generate_series(1, 19);
select is(t.why(last), 'applied', 'some wrong guesses do no harm') from t.code;
select api_service.count_wrong_guess();
select throws_ok(
    'select t.why(last) from t.code', 'PT429', 'TOO_MANY_PROMO_CODES promo_code',
    'after twenty, even a right one has to wait'
);
select is(t.why(last, t.me()), 'applied', 'a signed-in guest does not pay for their neighbours') from t.code;
update pricing.wrong_guess set made_at = made_at - interval '10 minutes';
select is(t.why(last), 'applied', 'and ten minutes end the wait') from t.code;

select finish();
rollback;
