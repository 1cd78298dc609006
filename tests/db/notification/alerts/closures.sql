\ir ../messages.psql

select t.restaurant();
select t.restaurant('far', 'other');
select t.hire('admin', 'ADMIN');
select t.hire('owner', 'FRANCHISE_OWNER', 'centre');
select t.hire('stranger', 'FRANCHISE_OWNER', 'far');
select t.link('owner');
select t.link('stranger');
select set_config('vitrina.scope', 'all', true);
update restaurant.restaurant set name = 'Centre', timezone = 'UTC'
where slug = 'centre';

-- What chats get after the next tick, without its heading.
create function t.told() returns text[] language sql as $$
    select notification.on_tick();
    select array(
        select replace(
            replace(said, E'Taking orders (1)\n• ', ''), to_char(now() at time zone 'UTC', 'HH24:MI'), 'T'
        )
        from unnest(t.deliver()) said
    );
$$;

create function t.notices() returns text[] language sql return array(
    select u.full_name || ' ' || n.type
    from notification.notice as n inner join iam.admin_user as u on n.user_id = u.id
    order by u.full_name
);

insert into ordering.restaurant_setting (restaurant_id, is_enabled) values (t.restaurant_id(), true);
select is(t.told(), '{}', 'waiting for iiko''s first answer is no closure');

insert into iiko_import.order_terms (restaurant_id, restrictions) values (t.restaurant_id(), '{}');
select is(
    t.told(), '{"owner: Centre — stopped taking orders at T: iiko lists no order type that fits"}',
    'a closure is told to the chats of its restaurant'
);
select is(t.notices(), '{admin CLOSED_NO_ORDER_TYPE,owner CLOSED_NO_ORDER_TYPE}', 'and to its staff');
select results_eq('select code from ordering.problem', '{NO_ORDER_TYPE}'::text[], 'and is a problem');
select results_eq(
    'select labels, value from ordering.outage_metric where value > 0',
    $$values ('{"reason": "NO_ORDER_TYPE"}'::jsonb, 1::numeric)$$, 'and is counted'
);
select is(t.told(), '{}', 'it is told once');

insert into iiko_import.order_type (restaurant_id, id, name, service, is_default)
values (t.restaurant_id(), t.id('pickup'), 'Pickup', 'PICKUP', true);
select is_empty('table ordering.problem', 'a cause that is mended is no problem, even before the next tick');
select is(
    t.told(), '{"owner: Centre — stopped taking orders at T: iiko lists no payment type that fits"}',
    'another cause is told again'
);

insert into iiko_import.payment_type (restaurant_id, id, name, kind, terminal_group_ids)
values (t.restaurant_id(), t.id('cash'), 'Cash', 'Cash', array[t.id('centre till')]);
select is(
    t.told(),
    '{"owner: Centre — takes orders again (it stopped at T: iiko lists no payment type that fits)"}',
    'so is the reopening'
);
select is(t.notices(), '{admin ORDERING_REOPENED,owner ORDERING_REOPENED}', 'which the notices then say');
select is_empty('select from ordering.outage_metric where value > 0', 'and the metric');

update ordering.restaurant_setting set paused_until = now() + interval '1 hour';
select is(t.told(), '{}', 'a pause was somebody''s choice');
update ordering.restaurant_setting set paused_until = null;
select is(t.told(), '{}', 'and so was its end');

update iiko_import.connection_state set is_iiko_down = true;
select is(
    t.told(), '{"owner: Centre — stopped taking orders at T: iiko is not answering"}', 'an outage is told'
);
update iiko_import.connection_state set is_iiko_down = false, refusal = '"Blocked."';
select matches((t.told())[1], 'iiko refuses the key', 'and a refused key');
update iiko_import.connection_state set refusal = null;

insert into platform.heartbeat (process, beat_at) values ('worker', now() - interval '5 minutes');
select notification.on_tick();
select is(t.notices(), '{admin CLOSED_WORKER_DOWN,owner CLOSED_WORKER_DOWN}', 'a dead worker is noticed');
delete from platform.heartbeat;
select is(
    t.told(), '{"owner: Centre — takes orders again (it stopped at T: the server''s worker is down)"}',
    'and chats hear of it when one is back'
);

select platform.set_setting('restaurant_daily_orders', '1');
insert into ordering."order" (
    restaurant_id, service, total, currency, iiko_terminal_group_id, iiko_order_type_id,
    iiko_payment_type_id, payment_kind, payment_name, send_by
) values (t.restaurant_id(), 'PICKUP', 1, 'RUB', t.id('a'), t.id('b'), t.id('c'), 'CASH', 'Cash', now());
select matches((t.told())[1], 'stopped .* the daily limit', 'the daily limit is told');
update ordering."order" set placed_at = now() - interval '25 hours';
select is(t.told(), '{}', 'but not each moment that the restaurant spends just under it');
update ordering.closure set seen_at = now() - interval '31 minutes';
select matches((t.told())[1], 'takes orders again', 'only a lasting reopening');

select finish();
rollback;
