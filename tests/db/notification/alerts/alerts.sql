\ir ../messages.psql

select t.restaurant();
select t.restaurant('north');
select t.restaurant('far', 'another chain');
select t.hire('admin', 'ADMIN');
select t.hire('owner', 'FRANCHISE_OWNER', 'centre');
select t.hire('rival', 'FRANCHISE_OWNER', 'far');
select t.link('admin');
select t.link('owner', 'MAX', 'ru');
select t.link('rival');
create function t.all() returns jsonb[] language sql return array[t.dish('Pizza', 500), t.dish('Tea', 50)];
select t.publish(t.all() || t.others());
select t.twice(place, variadic t.all()) from unnest('{north,far}'::text[]) as place;

select t.twice('centre', variadic '{}');
select t.twice('far', t.dish('Pizza', 500));
select is(t.deliver(), array[
    e'admin: Incidents (2)\n• Pizza — gone from iiko''s menu: centre\n'
    '• Tea — gone from iiko''s menu: centre, far',
    e'owner: Инциденты (2)\n• Pizza — нет в меню iiko: centre\n• Tea — нет в меню iiko: centre',
    e'rival: Incidents (1)\n• Tea — gone from iiko''s menu: far'
], 'each chat gets one message, in its language, naming only its own restaurants');
select t.twice('north', t.dish('Tea', 50));
select is(t.deliver(), '{}', 'the same loss in the next restaurant of the round is no news');
update notification.alert set since = since - interval '2 hours';
select t.twice('north', variadic '{}');
select is(
    (t.deliver())[2], e'owner: Инциденты (1)\n• Tea — нет в меню iiko: centre, north', 'but hours later it is'
);
select t.twice(place, variadic t.all()) from unnest('{centre,north,far}'::text[]) as place;
select is((t.deliver())[3], e'rival: Incidents (1)\n• Tea — back in iiko''s menu: far', 'so is a return');

select t.twice('far', t.dish('Pizza', 500));
select platform.publish('incident_raised', '{"incident_id": 0}');
select t.wait();
select is_empty(
    'select from notification.start_sending(t.entry())', 'a message waits for the rest of its import'
);
select catalog.dismiss_incidents(array(
    select id from catalog.binding_incident
    where status = 'OPEN'
), 'ok');
select is(t.deliver(), '{}', 'what is settled before the message leaves is not told');

create function t.hold(size integer) returns void language sql
as $$ select t.import((t.others())[:size]), t.settle() $$;
select t.hold(1);
select is(t.deliver(), array[
    e'admin: Imports waiting to be accepted (1)\n• centre — too many dishes are gone from the menu',
    e'owner: Импорт ждёт подтверждения (1)\n• centre — из меню пропало слишком много блюд'
], 'a held import is told');
select t.hold(2);
select is(t.deliver(), '{}', 'once, however many replies are held');

create function t.hold_anew() returns void language sql as $$
    select t.twice('centre', variadic t.all());
    update notification.alert set since = since - interval '1 day';
    select t.hold(1);
$$;
select t.hold_anew();
select iam.act_as(t.person('admin'));
delete from iam.admin_user_role
where user_id = t.person('owner');
select is(cardinality(t.deliver()), 1, 'a role taken away after queueing stops the message');
insert into iam.admin_user_role (user_id, role_code) values (t.person('owner'), 'FRANCHISE_OWNER');
select t.hold_anew();
update iam.admin_user set is_active = false
where id = t.person('owner');
select api_admin.update_chat(t.chat('admin'), '{"topics": ["STALE_DATA", "FAILED_ORDERS", "INCIDENTS"]}');
select is(t.deliver(), '{}', 'as do deactivation and a topic turned off');
update iam.admin_user set is_active = true;
select t.twice('centre', variadic t.all());

create function t.age(minutes integer) returns void language sql as $$
    update iiko_import.sync_state set last_success_at = now() - minutes * interval '1 minute'
    where restaurant_id = t.restaurant_id('far');
    select notification.on_tick();
    select t.settle();
$$;
select t.age(10);
select t.age(0);
select is(t.deliver(), '{}', 'data that recovers before the message leaves is never mentioned');
select t.age(40);
select is(t.deliver(), array[
    e'admin: Updates from iiko (1)\n• far — menu not updated for 40 min; stop list not updated for 40 min',
    e'rival: Updates from iiko (1)\n• far — menu not updated for 40 min; stop list not updated for 40 min'
], 'stale data is told');
delete from notification.message;
select notification.on_prune();
select t.age(50);
select is(t.deliver(), '{}', 'once, even if it outlasts the record');
select t.age(0);
select is((t.deliver())[2], e'rival: Updates from iiko (1)\n• far — up to date again', 'and its recovery');
select t.age(0);
select is(t.deliver(), '{}', 'once');

select t.hire('viewer', 'VIEWER');
select t.link('viewer');
insert into ordering."order" (
    id, restaurant_id, service, total, currency, iiko_terminal_group_id, iiko_order_type_id,
    iiko_payment_type_id, payment_kind, payment_name, send_by, failure_code
) overriding system value
values (
    7, t.restaurant_id('far'), 'PICKUP', 590, 'RUB', t.id(''), t.id(''), t.id(''), '', '', now(), 'REJECTED'
);
select platform.publish(
    'order_failed', jsonb_build_object('order_id', 7, 'restaurant_id', t.restaurant_id('far'))
);
select is(t.deliver(), array[
    e'admin: Orders that need attention (1)\n• far — order 7 for 590 RUB: refused by iiko',
    e'rival: Orders that need attention (1)\n• far — order 7 for 590 RUB: refused by iiko'
], 'a failed order goes to those who may see it');
select set_eq(
    $$select user_id from notification.notice where type = 'ORDER_FAILED'$$,
    array[t.person('admin'), t.person('rival')], 'in the office too'
);
create function t.announce(topic text) returns void language sql
return platform.publish(topic, jsonb_build_object('order_id', 7, 'restaurant_id', t.restaurant_id('far')));
select t.announce('order_found');
select alike((t.deliver())[2], 'rival: %order 7 for 590 RUB is at the till after all%', 'and its turning up');
select t.announce(topic) from unnest('{order_found,order_failed}'::text[]) as topic;
select is(t.deliver(), '{}', 'each of them once');

select is(
    replace(notification.as_plain_text(e'<b>A</b>\n• /start @all x.ru 0.5 \u202e%s'), chr(8288), '|'),
    '<b>A</|b> • /|start @|all x.|ru 0.5 %s', 'a name stays on its line, and holds nothing to tap'
);

create function t.many(prefix text, size integer) returns jsonb[] language sql
return array(select t.dish(prefix || n, 100) from generate_series(1, size) as n);
select t.publish(t.all() || t.others() || t.many('kept ', 100) || t.many('lost ', 40));
update catalog.product set name = name || repeat('🍕', 100);
update restaurant.restaurant set name = repeat('🍕', 100);
select t.twice('centre', variadic t.all() || t.many('kept ', 100));
select t.deliver();
select results_eq(
    $$select count(*), bool_and(notification.utf16_length(text) <= 4000), min(text) ~ '^Инциденты \(40\)',
        bool_and(
            regexp_count(text, '•') + substring(text from '… и ещё (\d+)$')::integer = 40
        )
      from notification.message where provider = 'MAX' and text ilike '%lost%'$$,
    $$values (1::bigint, true, true, true)$$, 'forty losses are one message that fits, and counts the rest'
);

select finish();
rollback;
