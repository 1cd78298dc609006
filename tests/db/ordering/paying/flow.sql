\ir ../../payment/shops.psql

select t.online('{"return_url": "https://site.test/orders/{order_id}"}');
select is(t.shown(), 'AWAITING_PAYMENT PREPARING');
select t.says('CREATE', t.object('pending'));
select is(
    (t.last_sent()).body - 'metadata' - 'description',
    jsonb_build_object(
        'amount', '{"value": "500.00", "currency": "RUB"}'::jsonb, 'capture', false, 'confirmation',
        jsonb_build_object('type', 'redirect', 'return_url', 'https://site.test/orders/' || (t.last()).id)
    ),
    'a card is to be held for the total'
);
select results_eq(
    'select payment_url, pay_by from api_guest.orders',
    $$values ('https://pay.test/' || (t.payment()).id, now() + interval '15 minutes')$$,
    'the guest gets a link, and the time to pay by'
);
select is(t.begin(), null, 'nothing goes to the kitchen unpaid');
select is(ordering.held_units(t.restaurant_id(), t.id('Pizza'), null), 1::numeric, 'but its stock is held');

select t.says('READ', t.object('waiting_for_capture'));
select is((t.shown(), t.calls()), ('SENDING HELD'::text, 'READ'::text), 'held money sends it, and waits');
select t.step(t.accepted());
select is(
    (t.called()).body #> '{order,payments}',
    jsonb_build_array(jsonb_build_object(
        'paymentTypeKind', 'Card', 'paymentTypeId', t.id('Online'), 'sum', 500, 'isProcessedExternally', true,
        'isFiscalizedExternally', false
    )),
    'the till is told that it is paid'
);
select t.says('CAPTURE', t.object('succeeded'));
select is((t.shown(), t.calls()), ('ACCEPTED PAID'::text, ''::text), 'it is captured once the till has it');
select t.step(t.listed('Cancelled'));
select is(t.shown(), 'CANCELLED REFUNDING', 'what the till cancels is refunded');
select t.says('REFUND', t.refund('succeeded'));
select is(
    (t.shown(), (t.last_sent()).body #>> '{amount,value}'), ('CANCELLED REFUNDED'::text, '500.00'::text)
);

select t.paid();
select t.step(t.rejected());
select is(t.shown(), 'FAILED REJECTED RELEASING', 'the hold of a refused order is released');
select t.says('CANCEL', t.object('canceled'));
select is((t.shown(), t.calls()), ('FAILED REJECTED RELEASED'::text, ''::text));

select t.paid('SBP');
select is(
    payment.creation_body(t.payment()) - '{amount,description,confirmation,metadata,receipt}'::text[],
    '{"capture": true, "payment_method_data": {"type": "sbp"}}', 'SBP has no hold'
);
select t.step(t.rejected());
select is((t.shown(), t.calls()), ('FAILED REJECTED REFUNDING'::text, 'REFUND'::text), 'so it is refunded');

select t.online('{"service": "COURIER", "address": {"street": "Королёва", "house": "1"}}');
select is((t.called()).step ->> 'kind', 'CHECK', 'an address is checked before money is asked for');
select ordering.finish_step((t.called()).step, '{"reply": {"isAllowed": false}}');
select is(t.shown(), 'FAILED OUTSIDE_ZONE UNPAID');
select isnt((t.payment()).order_id, (t.last()).id, 'so a refused one has no payment');

select t.linked();
select t.wait('16 minutes');
select t.begin();
select is(t.shown(), 'FAILED NOT_PAID UNPAID', 'an order waits only for the stated time');
select is((ordering.shown_payment(t.last())).url, null, 'and its link is shown no more');
select t.says('READ', t.object('waiting_for_capture'));
select is(t.shown(), 'FAILED NOT_PAID RELEASING', 'money that comes late is given back');

select t.linked('SBP');
select api_guest.cancel_order((t.last()).id);
select t.says('READ', t.object('succeeded'));
select is(t.shown(), 'CANCELLED REFUNDING', 'and so is money for a cancelled order');

select t.linked();
select t.says('READ', t.object('waiting_for_capture', '{"amount": {"value": "5.00", "currency": "RUB"}}'));
select is(t.shown(), 'AWAITING_PAYMENT RELEASING', 'another amount does not pay an order');

select t.paid();
select t.says('READ', t.object('canceled', '{"cancellation_details": {"reason": "expired_on_capture"}}'));
select t.begin();
select is(t.shown(), 'FAILED PAYMENT_UNAVAILABLE RELEASED', 'an order whose hold has ended is not sent');

select t.publish(array[t.pizza(0.5), t.dish('Soup', 300), t.dish('Tea', 90)] || t.others());
select throws_ok(
    $$select t.online('{"expected_total": 50}')$$, 'PT422', 'PAYMENT_UNAVAILABLE payment_type_id',
    'less than a rouble cannot be paid online'
);
select t.place('{"expected_total": 50}');
select is(
    (t.shown(), (t.last()).payment_kind), ('SENDING'::text, 'CASH'::text), 'naming no type pays on receipt'
);

select finish();
rollback;
