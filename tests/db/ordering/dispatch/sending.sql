\ir ../orders.psql

select t.configure('{"is_enabled": true}');
select t.terms('{"restrictions": [{}]}');

select t.place();
select is(t.steps(t.begun(), '{"reply": {"state": "InProgress"}}'), 'CREATE STATUS');
select is(t.state(), 'SENDING', 'a 200 from iiko is not acceptance');
select is(t.steps('{"reply": {"state": "Success"}}', t.listed('WaitCooking')), 'STATUS ASK');
select is((t.state(), (t.last()).kitchen_number), ('ACCEPTED'::text, '77'::text), 'the order itself is');
select ok(
    (
        select seconds + (body #> '{createOrderSettings,transportToFrontTimeout}')::int between 120 and 180
        from t.call
        where number = 1
    ),
    'iiko is told to void an order that no till takes by its deadline'
);

select t.step(jsonb_set(t.listed('WaitCooking'), '{reply,orders,0,order,sum}', '650'));
select t.step(t.listed('Unconfirmed'));
select is((t.last()).kitchen_total, 650.0, 'the till''s sum is followed within a status, but not back');
select t.webhook(jsonb_set(t.info('WaitCooking'), '{order,sum}', '650') || '{"timestamp": 3}');
select t.settle();
select t.webhook(jsonb_set(t.info('WaitCooking'), '{order,sum}', '700') || '{"timestamp": 2}');
select t.settle();
select is((t.last()).kitchen_total, 650.0, 'nor to an older report that comes late');
select t.webhook(t.info('Waiting'));
select is(t.state(), 'READY', 'a webhook moves an order at once');

set client_min_messages = error;
alter table ordering."order" add constraint stuck check (kitchen_status <> 'ON_WAY');
select t.webhook(jsonb_set(t.info('OnWay'), '{order,number}', '[1e130000]'));
select is_empty('select from pgmq.q_order_events', 'a number that no worker could read is not queued');
select t.webhook(t.info('OnWay'));
select results_eq(
    $$select message::text ~ '7999' from pgmq.q_order_events$$, 'values (false)',
    'news that cannot be taken at once is queued, without the phone'
);
alter table ordering."order" drop constraint stuck;
select t.settle();
select is(t.state(), 'ON_WAY', 'and a worker takes it');
select t.webhook(t.info('CookingStarted'));
select t.webhook(t.info('Common', 'late'));
select t.settle();
select is(t.steps(t.listed('Unheard of'), t.listed('Common', 'late'), t.absent()), 'FOLLOW FOLLOW FOLLOW');
select is(t.state(), 'ON_WAY', 'nothing moves it back');
select t.restaurant('north', 'rival');
select t.configure('{"is_enabled": true}', 'north');
select t.terms('{}', 'north', 'rival');
select t.webhook(t.info('Cancelled'), 'north', 'rival');
select t.webhook(t.info('Cancelled'), 'centre', 'rival');
select t.settle();
select is(t.state(), 'ON_WAY', 'nor does another connection''s webhook');
select is(t.steps(t.listed('Closed'), t.absent()), 'FOLLOW -', 'a finished order is followed no more');
select is(t.state(), 'COMPLETED');

select t.place();
select is(t.steps(t.error('TIMEOUT'), t.absent(), t.absent()), 'CREATE ASK ASK', 'a send may be on its way');
select t.wait('20 seconds');
select is(
    t.steps(t.error('IIKO_FAILED'), '{"reply": {}}', t.absent(), t.error('IIKO_FAILED')),
    'ASK ASK ASK CREATE',
    'it is sent again only once iiko has said that it lacks it'
);
select is(
    (
        select count(distinct body #> '{order,id}') from t.call
        where step -> 'order_ids' @> to_jsonb((t.last()).id)
    ),
    1::bigint, 'under the same id'
);
select t.wait('20 seconds');
select is(t.steps(t.absent(), t.error('REJECTED') || '{"iiko_code": "DuplicatedOrderId"}'), 'ASK CREATE');
select t.wait('20 seconds');
select is(t.steps(t.absent(), t.listed('Unconfirmed')), 'ASK ASK', 'a repeated id ends the sending');
select is(t.state(), 'RECEIVED', 'and is no failure');

select t.place();
select t.step(t.error('TIMEOUT'));
select t.wait('20 seconds');
select t.steps(
    t.absent(), jsonb_build_object('reply', jsonb_build_object('orderInfo', t.info('Common', 'It exists'))),
    t.listed('WaitCooking')
);
select is(t.state(), 'ACCEPTED', 'whatever code iiko gives the repeat');

select t.place();
select t.begin();
select (t.called()).step as lost \gset
select is(t.begin(), 'ASK', 'after a worker dies during a send, the next one asks');
select ordering.finish_step(:'lost', t.error('UNREACHABLE'));
select is(t.step(t.listed('CookingStarted')), 'ASK', 'and the first, should it wake, changes nothing');

select t.place();
select is(
    t.steps(
        t.error('UNREACHABLE'), '{"code": "TIMEOUT", "has_left": false}',
        t.error('RATE_LIMITED') || '{"retry_after": 100}'
    ),
    'CREATE CREATE CREATE', 'a send that never arrived leaves no doubt'
);
select ok(
    (
        select vt > now() + interval '99 seconds' from pgmq.q_orders
        where message -> 'order_id' = to_jsonb((t.last()).id)
    ),
    'Retry-After is kept'
);
select t.wait('171 seconds');
select is(t.begin(), null, 'nothing is sent too late to arrive');
select is(t.state(), 'FAILED TIMED_OUT');

select t.place();
select is(t.steps(t.error('REJECTED') || '{"message": "Bad phone"}', t.absent()), 'CREATE -');
select is(t.state(), 'FAILED REJECTED', 'a refused request is not repeated');

select t.place();
select t.steps(t.begun(), '{"reply": {"state": "Error"}}', t.listed('Common', 'Creation timeout expired'));
select is(t.state(), 'FAILED KITCHEN_OFFLINE', 'iiko''s refusal fails the order');

create function ordering.on_order_found(event jsonb) returns void language sql
as $$ insert into t.call (path) values ('found') $$;
create function ordering.on_order_failed(event jsonb) returns void language sql
as $$ insert into t.call (path) values ('failed') $$;
select t.subscribe('order_found', 'ordering.on_order_found');
select t.subscribe('order_failed', 'ordering.on_order_failed');
select t.place();
select t.step(t.error('TIMEOUT'));
select t.wait('3 minutes');
select t.step(t.listed('WaitCooking'));
select is(t.state(), 'ACCEPTED', 'at the deadline iiko is asked once more');

select t.place();
select t.step(t.error('TIMEOUT'));
select t.wait('3 minutes');
select is(t.steps(t.error('TIMEOUT'), t.absent()), 'ASK -');
select t.settle();
select is(
    (t.state(), ordering.needs_attention(t.last()), (t.called()).path),
    ('FAILED UNCONFIRMED'::text, true, 'failed'::text), 'an unknown outcome fails, and staff are told'
);
select t.webhook(t.info('WaitCooking'));
select t.settle();
select is(
    (t.state(), (t.called()).path), ('FAILED UNCONFIRMED ACCEPTED'::text, 'found'::text),
    'one that turns up stays failed, and staff are told again'
);
select is(
    t.steps(t.begun(), '{"reply": {"state": "Success"}}'), 'CANCEL CANCEL_STATUS', 'it is withdrawn'
);
select is(ordering.needs_attention(t.last()), false, 'which settles it');

select t.place();
select t.begin();
select t.wait('3 minutes 1 second');
select ordering.on_tick();
select is(t.state(), 'FAILED UNCONFIRMED', 'the scheduler fails an order while no worker runs');
select is(
    t.steps(t.listed('CookingStarted'), t.absent()), 'FOLLOW FOLLOW', 'what is cooking is left to staff'
);
select is(ordering.needs_attention(t.last()), true);

select t.place();
select t.begin();
select t.wait('5 minutes');
select ordering.on_tick();
select t.step(t.absent());
select is(t.state(), 'FAILED TIMED_OUT', 'iiko''s later word that it lacks an order ends the doubt');

select t.place();
select t.wait('3 minutes 1 second');
select ordering.on_tick();
select is_empty(
    $$select from pgmq.q_orders m, ordering.start_step(m.msg_id, m.message, 15)
      where m.message ? 'order_id'$$,
    'a worker that comes back sends nothing that has failed'
);

select t.place();
select pgmq.purge_queue('orders');
select ordering.on_tick();
select is(t.begin(), 'CREATE', 'the scheduler replaces a lost message');

select lives_ok(
    $$select iiko_import.receive_webhook(iiko_import.webhook_token(t.key('chain')), convert_to(
        '[{"eventType": "DeliveryOrderUpdate", "organizationId": [' || repeat('1e130000,', 10000) || '1]}]',
        'utf8'
    ))$$,
    'a webhook''s id is not spelled out, which would take more than a gigabyte'
);

select finish();
rollback;
