\ir ../orders.psql

select t.configure('{"is_enabled": true}');
select t.terms();
select t.place();

create table t.adjusted as
select pricing.adjust_quote(
    ordering.quote_cart(pricing.make_context(t.restaurant_id()), t.line('Pizza')),
    array[
        pricing.make_adjustment('PROMOTION', 'Tuesday', -5050, line => 0),
        pricing.make_adjustment('DELIVERY_FEE', 'Delivery', 20000)
    ]
) as quote;

select is(
    pricing.render_quote(quote)::jsonb
    - '{lines,delivery,is_adults_only,promo_code,next_reward,gifts,set_saving}'::text[],
    '{"subtotal": 50000, "discount": 5050, "fee": 20000, "total": 64950, "adjustments": [
        {"kind": "PROMOTION", "name": "Tuesday", "line": 0, "amount": -5050},
        {"kind": "DELIVERY_FEE", "name": "Delivery", "line": null, "amount": 20000}
    ]}',
    'a total is the lines, less the discounts, plus the fee'
) from t.adjusted;

select ordering.write_adjustments(t.last(), quote) from t.adjusted;
select is(
    ordering.shown_adjustments((t.last()).id), pricing.render_quote(quote)::jsonb -> 'adjustments',
    'an order shows the adjustments as its quote did'
) from t.adjusted;
select throws_ok('update ordering.order_adjustment set amount = 0', 'PT409', null, 'and they never change');

select finish();
rollback;
