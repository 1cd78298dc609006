\ir ../orders.psql

select t.configure('{"is_enabled": true}');
select t.terms();

create function t.commented(words jsonb) returns jsonb language sql
return jsonb_build_object('expected_total', 80000, 'lines', t.line('Pizza') || jsonb_build_array(
    (t.line('Soup') -> 0) - 'options' || jsonb_build_object('comment', words)
));

create function t.sent() returns jsonb language sql
as $$ select t.begin(); select (t.called()).body -> 'order' $$;

select t.place(
    t.commented('" Погорячее\n"') || '{"change_from": 100000, "cutlery": 2, "comment": "Не звонить"}'
);
select results_eq(
    $$select o ->> 'comment', o -> 'guests', o #> '{items,0,comment}', o #>> '{items,1,comment}',
          (o #> '{payments,0,sum}')::numeric from t.sent() o$$,
    $$values ('Не звонить; Сдача с 1000; Soup: Погорячее',
      '{"count": 2}'::jsonb, null::jsonb, 'Погорячее', 800.0)$$,
    'the till is told of change, cutlery and a dish''s comment, and the payment stays the total'
);
select results_eq(
    $$select change_from::int, cutlery, lines #>> '{1,comment}' from api_guest.orders$$,
    $$values (100000, 2, 'Погорячее')$$, 'the guest sees them'
);
select ordering.erase_contacts(array[(t.last()).id]);
select is(
    ordering.shown_lines((t.last()).id) #>> '{1,comment}', null,
    'a dish''s comment is erased with the contact'
);

select t.place('{"change_from": 50000, "cutlery": 0}');
select results_eq(
    $$select o ->> 'comment', o -> 'guests' from t.sent() o$$,
    $$values ('Без сдачи; Без приборов', null::jsonb)$$
);

select t.place(key => 'one');
select is(
    (t.last()).request_hash,
    sha256(convert_to(('centre', t.line('Pizza'), 50000, 'PICKUP', null, null, null, null)::text, 'utf8')),
    'a request without them is still known by the hash that it had before an upgrade'
);
select throws_ok($$select t.place('{"cutlery": 1}', 'one')$$, 'PT409', 'KEY_REUSED idempotency_key');

select throws_ok($$select t.place('{"change_from": 49999}')$$, 'PT422', 'CHANGE_TOO_SMALL change_from');
select throws_ok(
    $$select t.place('{"change_from": 1000000000000000000}')$$, 'PT422', 'INVALID_VALUE change_from'
);
select throws_ok($$select t.place('{"cutlery": -1}')$$, 'PT422', 'INVALID_VALUE cutlery');
select throws_ok($$select t.place(t.commented('{}'))$$, 'PT422', 'INVALID_VALUE lines[1].comment');
select throws_ok(
    $$select t.place(t.commented(to_jsonb(repeat('я', 141))))$$, 'PT422', 'TOO_LONG lines[1].comment'
);
select t.configure(jsonb_build_object('payment_type_ids', array[t.id('Aggregator')]));
select throws_ok(
    $$select t.place('{"change_from": 100000}')$$, 'PT422', 'INVALID_VALUE change_from',
    'a card has no change'
);

select finish();
rollback;
