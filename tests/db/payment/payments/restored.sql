\ir ../shops.psql

create function t.lost(name text, status text, method text default 'bank_card') returns jsonb language sql
return t.object(status, jsonb_build_object(
    'id', name, 'payment_method', jsonb_build_object('type', method),
    'metadata', jsonb_build_object('vitrina_key', t.id(name))
));

select t.linked();
select platform.broadcast('restored');
select t.says('READ', t.object('waiting_for_capture'));
select is(
    t.step(t.absent()), 'ASK', 'an order that awaited payment may have been sent, so it is not sent again'
);
select t.step(t.listed('CookingStarted'));
select is(
    (select (payment_status, payments #> '{0,needs_decision}')::text from api_guest.orders), '(HELD,true)',
    'it may have been paid on receipt too, so a person decides'
);

select t.says('READ', t.object('succeeded'));
select is(
    ((t.payment()).wanted, (t.last()).payment_id), ('KEEP'::text, (t.payment()).id),
    'unless its hold was captured since the backup'
);

select platform.broadcast('history_lost', jsonb_build_object('taken_at', now()));
select t.says('RECOVER', '{"items": []}');
select t.says('RECOVER', jsonb_build_object('items', array[
    t.object('waiting_for_capture'), t.object('succeeded', '{"id": "of another site", "metadata": {}}'),
    t.lost('captured', 'succeeded'), t.lost('held', 'waiting_for_capture'), t.lost('link', 'pending'),
    t.lost('sbp', 'succeeded', 'sbp')
]));
select results_eq(
    $$select p.yookassa_id, p.status, p.wanted, d.code
      from payment.payment p left join payment.doubt d on d.payment_id = p.id
      where p.order_id is null order by 1$$,
    $$values ('captured', 'PAID', 'KEEP', null), ('held', 'HELD', 'HOLD', 'NO_ORDER'),
        ('link', 'PENDING', 'RETURN', null), ('sbp', 'PAID', 'HOLD', 'NO_ORDER')$$,
    'payments made since the backup are found, and those in doubt go to a person'
);
select ordering.decide_payment((t.payment()).id, ' return ');
select is(t.calls(), 'REFUND');

select finish();
rollback;
