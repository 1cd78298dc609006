\ir preorders.psql

select t.configure(jsonb_build_object('hours', t.hours('08:00', '12:00', 3)));

create function t.later() returns bigint language sql as $$ select t.preorder(t.at('09:00', 3)) $$;

create function t.progress() returns text language sql return ordering.shown_status(t.last());

create function t.switch_till(is_on boolean) returns void language sql as $$
    delete from iiko_import.till_state;
    insert into iiko_import.till_state (restaurant_id, terminal_group_id, silent_since, checked_at, is_down)
    select r.id, r.iiko_terminal_group_id, now(), now(), true from restaurant.restaurant r where not is_on;
$$;

select t.later();
select t.step(t.begun());
select is(
    (t.called()).body #>> '{order,completeBefore}', t.day(3) || ' 09:00:00.000',
    'a pre-order is sent at once, with its time on the till''s clock'
);
select t.step('{"reply": {"state": "Success"}}');
select t.step(t.listed('WaitCooking'));
select is(
    (t.last()).followed_until, t.at('09:00', 4)::timestamptz, 'it is followed until a day after its time'
);
select is(ordering.follow_period(t.restaurant_id()), '30 seconds');
update ordering."order" set status_at = now() - interval '1 day';
select is(ordering.follow_period(t.restaurant_id()), '15 minutes', 'iiko is asked rarely while it rests');

select platform.set_setting('order_contact_retention', '2 days');
update ordering."order" set placed_at = now() - interval '3 days';
select ordering.on_prune();
select isnt_empty('table ordering.contact', 'its contact outlives a short retention');

select t.switch_till(false);
select api_guest.cancel_order((t.last()).id);
select is(
    (t.step(t.listed('WaitCooking')), t.progress()), ('FOLLOW'::text, 'CANCELLING'::text),
    'its cancel waits for a till that is off'
);
select t.switch_till(true);
select is(
    t.steps(t.listed('WaitCooking'), t.begun(), '{"reply": {"state": "Success"}}'),
    'CANCEL_LOOK CANCEL CANCEL_STATUS'
);

select t.switch_till(false);
select t.later();
select is(
    (t.begin(), t.progress()), (null::text, 'SCHEDULED'::text), 'a pre-order waits for a till that is off'
);
select t.wait('25 hours');
select ordering.on_tick();
select is((t.begin(), t.progress()), (null::text, 'SCHEDULED'::text), 'for days, with no call');
select is(
    ordering.held_units(t.restaurant_id(), t.id('Pizza'), null), 1.0, 'and keeps its share of a balance'
);
select is(
    (
        select value from ordering.metric
        where name = 'vitrina_order_wait_seconds'
    ), 0.0, 'it raises no alarm'
);
select t.switch_till(true);
select ordering.on_tick();
select is(t.begin(), 'CREATE', 'it goes when the till is back');
select ok(
    ((t.called()).body #> '{createOrderSettings,transportToFrontTimeout}')::int < 180, 'in the usual time'
);
select platform.set_setting('restaurant_daily_orders', '1');
select ok(ordering.is_at_daily_limit(t.restaurant_id()), 'and counts towards the day on which it is sent');
select platform.set_setting('restaurant_daily_orders', '1000');
select ordering.finish_step((t.called()).step, t.begun());
select t.step('{"reply": {"state": "Error"}}');
select t.step(t.listed('Common', 'Creation timeout expired'));
select is(
    (t.state(), (t.last()).followed_until), ('FAILED KITCHEN_OFFLINE'::text, t.at('09:30', 3)::timestamptz),
    'one that timed out is looked for until its time, as a till may take it in the morning'
);

select t.switch_till(false);
select t.later();
select t.begin();
select is(
    (api_guest.cancel_order((t.last()).id)).progress, 'CANCELLED', 'a waiting one is cancelled at once'
);

select t.later();
select t.begin();
select customer.delete_account();
select t.settle();
select ordering.on_tick();
select is(
    (t.begin(), t.state()), (null::text, 'FAILED ACCOUNT_DELETED'::text), 'or ends with its guest''s account'
);

select t.become('Ivan', '+79120000002');
select t.configure('{"hours": null}');
select t.switch_till(true);
select platform.set_setting('guest_open_orders', '1');
select platform.set_setting('guest_preorders', '2');
select lives_ok(
    'select t.later(), t.place(), t.later()', 'pre-orders and open orders have limits of their own'
);
select throws_ok('select t.later()', 'PT429', 'TOO_MANY_PREORDERS');
select throws_ok('select t.place()', 'PT429', 'TOO_MANY_OPEN_ORDERS');

select t.switch_till(false);
select t.begin();
alter table ordering."order" disable trigger refuse_order_change;
update ordering."order" set held_until = now(), due_at = now() + interval '10 minutes'
where held_until is not null and status = 'SENDING';
select ordering.on_tick();
select is(t.begin(), 'CREATE', 'when it can wait no longer, it is tried anyway');

select finish();
rollback;
