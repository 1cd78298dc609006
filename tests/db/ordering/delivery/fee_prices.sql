\ir ../orders.psql
\ir ../zones.psql

create function t.needs() returns bigint language sql
return (
    select count(*) from ordering.problem as p
    where p.code = 'NO_FEE_PRICE'
);

create function t.price_fee(product text, price bigint) returns integer language sql
return pricing.set_fee_price(array[t.restaurant_id()], t.id(product), price);

select t.zones(array[t.rule('Far', 0, 'Fee')]);
select is(t.needs(), 0::bigint, 'a fee that iiko prices needs nothing');
select throws_ok(
    $$select t.price_fee('Fee', 1)$$, 'PT422', 'INVALID_VALUE fee_product_id', 'and takes no price'
);

select t.zones(array[t.rule('Far', 0, 'Zero fee')]);
select is(t.fee('far') || ' ' || t.needs(), '0 1', 'a fee of zero is not charged, and staff are told');
select t.price_fee('Zero fee', 19900);
select is(t.fee('far') || ' ' || t.needs(), '19900 0', 'until they price it');

select t.zones(array[t.rule('Far', 0, 'Open fee')]);
select is(t.fee('far') || ' ' || t.needs(), '100 1', 'an open price stands likewise');
select t.price_fee('Open fee', 0);
select is(t.fee('far') || ' ' || t.needs(), '0 0', 'and staff may make it free');

select t.zones(array[t.rule('Near', 0), t.rule('Far', 0, 'Unlisted fee')]);
select is(
    array[t.fee('near'), t.fee('far')], '{0,0 DELIVERY_SETUP}', 'a fee with no price closes its zone only'
);
select is(api_storefront.delivery('55.05', '37')::jsonb, '[]', 'which is not offered');

select t.configure('{"offers_pickup": false}');
select t.zones(array[t.rule('Far', 0, 'Unlisted fee')]);
select is(
    (ordering.terms(t.restaurant_id())).reason, 'NO_FEE_PRICE', 'with no other, the restaurant says why'
);
select t.price_fee('Unlisted fee', 25000);
select is(t.fee('far'), '25000', 'and a price opens it');
select t.price_fee('Unlisted fee', null);
select is(t.needs(), 1::bigint, 'which can be taken away again');

select finish();
rollback;
